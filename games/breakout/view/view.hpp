#pragma once

#include "games/breakout/view/backdrop.hpp"
#include "games/breakout/view/feedback.hpp"
#include "games/breakout/view/hud.hpp"
#include "games/breakout/view/masonry.hpp"

namespace afterglow::breakout {

class View {
 public:
  View(const Rules& rules, const Assets& assets, Studio& studio);

  void react(const Event& event, const State& state, Stage stage);
  Music music(const State& state) const;
  void draw(const State& state, const Frame& frame);
  void draw_logo(const Frame& frame, Vec2 centre) const;
  void reset();

 private:
  const Rules& rules_;
  Fonts fonts_;
  Backdrop backdrop_;
  Masonry masonry_;
  Pieces pieces_;
  Feedback feedback_;
  Hud hud_;
  Sprite logo_;
  PerEnum<Theme, Music> music_;
  float clock_ = 0;
};

}  // namespace afterglow::breakout
