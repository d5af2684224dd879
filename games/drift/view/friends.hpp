// The ship, its wingmen, its shots, and the capsules.
#pragma once

#include "games/drift/view/scene.hpp"

namespace afterglow::drift {

class Friends {
 public:
  Friends(const Art& art, Atlas& atlas);

  void draw_shots(const Scene& scene) const;
  void draw_capsules(const Scene& scene) const;
  void draw_ship(const Scene& scene);
  /// The core goes over the particles, so that it is never lost among them.
  void draw_core(const Scene& scene) const;

 private:
  Sprite ship_, wingman_, flame_, core_, aura_, flare_, capsule_, capsule_frame_;
  PerEnum<Weapon, Sprite> shots_, weapons_;
  PerEnum<Gift, Sprite> gifts_;

  float bank_ = 0;
};

}  // namespace afterglow::drift
