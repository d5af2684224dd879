// The ship, its shots and its pick-ups.
#pragma once

#include "games/starfighter/view/scene.hpp"

namespace afterglow::starfighter {

class Friends {
 public:
  Friends(const Animations& animations, Atlas& atlas);

  void draw_shots(const Scene& scene) const;
  void draw_pickups(const Scene& scene) const;
  void draw_ship(const Scene& scene);
  void reset() { bank_ = 0; }

 private:
  const Animations& animations_;
  Sprite glow_, shield_;
  float bank_ = 0;  ///< From -1, climbing, to 1, diving.
};

}  // namespace afterglow::starfighter
