#pragma once

#include "games/starfighter/view/backdrop.hpp"
#include "games/starfighter/view/feedback.hpp"
#include "games/starfighter/view/foes.hpp"
#include "games/starfighter/view/friends.hpp"
#include "games/starfighter/view/hud.hpp"

namespace afterglow::starfighter {

class View {
 public:
  View(const Rules& rules, const Assets& assets, Studio& studio);

  void react(const Event& event, const State& state, Stage stage) {
    feedback_.react(event, state, stage);
  }
  Music music(const State& state) const;
  void draw(const State& state, const Frame& frame);
  void draw_logo(const Frame& frame, Vec2 centre) const;
  void reset();

 private:
  void lower_fight(const Ship& ship, const Frame& frame);

  const Rules& rules_;
  Fonts fonts_;
  Animations animations_;
  Backdrop backdrop_;
  Foes foes_;
  Friends friends_;
  Feedback feedback_;
  Hud hud_;
  std::vector<Music> music_;  ///< By stage.
  float lowered_ = 0;
};

}  // namespace afterglow::starfighter
