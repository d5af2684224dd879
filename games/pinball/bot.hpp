// A fair player. It aims at what the lamps call for by timing its flips, not always well, and it
// never looks ahead by running the game.
#pragma once

#include "afterglow/input/input.hpp"
#include "games/pinball/rules/state.hpp"

namespace afterglow::pinball {

class Bot {
 public:
  explicit Bot(std::uint32_t seed) : random_(Random::seeded(seed)) {}

  Input play(const State& state, const Rules& rules);

 private:
  struct Hand {
    int hold_ticks = 0;
    int rest_ticks = 0;
    float reach = 0.6F;  ///< How far along the flipper it lets the ball roll.
    bool traps = false;  ///< It means to catch the next ball.
  };

  void choose_shot(Hand& hand, const State& state, const Table& table, const FlipperPlan& flipper);
  void work_flipper(int index, const State& state, const Table& table, Input& input);

  Random random_;
  std::array<Hand, 2> hands_{};
  float pull_ = 0;
};

}  // namespace afterglow::pinball
