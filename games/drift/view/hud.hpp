// Score, hull, bombs, overdrive and the boss's health, in layers that are kept between frames.
#pragma once

#include "games/drift/view/scene.hpp"

namespace afterglow::drift {

/// Where a touch drops a bomb.
inline constexpr Rect bomb_button{{292, 572}, {68, 68}};

class Hud {
 public:
  Hud(const Art& art, const Fonts& fonts, Studio& studio);

  void draw(const Scene& scene) const;

 private:
  void draw_score(const Scene& scene) const;
  void draw_stores(const Scene& scene) const;
  void draw_boss(const Scene& scene) const;

  const Fonts& fonts_;
  Layer top_, bottom_;
  Sprite hull_, bomb_, button_;
  PerEnum<Weapon, Sprite> weapons_;
};

}  // namespace afterglow::drift
