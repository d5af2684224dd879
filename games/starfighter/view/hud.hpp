// The panel under the field, the boss's health, and the bomb's button.
#pragma once

#include "games/starfighter/view/scene.hpp"

namespace afterglow::starfighter {

inline constexpr Rect bomb_button{{420, 204}, {60, 66}};

class Hud {
 public:
  Hud(const Fonts& fonts, Studio& studio);

  void draw(const Scene& scene);
  void reset() { lately_ = 0; }

 private:
  void draw_panel(const Scene& scene) const;
  void draw_boss(const Scene& scene);

  const Fonts& fonts_;
  Layer panel_;
  Sprite life_, button_;
  float lately_ = 0;  ///< The share of its health that the boss had a moment ago.
};

}  // namespace afterglow::starfighter
