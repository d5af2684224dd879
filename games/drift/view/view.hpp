#pragma once

#include "games/drift/view/backdrop.hpp"
#include "games/drift/view/feedback.hpp"
#include "games/drift/view/friends.hpp"
#include "games/drift/view/hud.hpp"

namespace afterglow::drift {

class View {
 public:
  View(const Rules& rules, const Assets& assets, Studio& studio);

  void react(const Event& event, const State& state, Stage stage) {
    feedback_.react(event, state, stage);
  }
  Music music(const State& state) const;
  void draw(const State& state, const Frame& frame);
  void draw_logo(const Frame& frame, Vec2 centre) const { frame.draw.sprite(logo_, centre); }
  void reset();

 private:
  const Rules& rules_;
  Fonts fonts_;
  Backdrop backdrop_;
  Foes foes_;
  Friends friends_;
  Feedback feedback_;
  Hud hud_;
  Sprite logo_;
  std::vector<Music> music_;  ///< By sector.
};

}  // namespace afterglow::drift
