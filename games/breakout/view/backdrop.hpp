#pragma once

#include "games/breakout/view/scene.hpp"

namespace afterglow::breakout {

/// The empty court: its scenery, its rails and its weather.
class Backdrop {
 public:
  Backdrop(const Assets& assets, Studio& studio);

  void draw(const Scene& scene) const;

 private:
  const PerEnum<Theme, ThemeLook>& looks_;
  PerEnum<Theme, Sprite> scenery_;
  Layer layer_;
};

}  // namespace afterglow::breakout
