#pragma once

#include "afterglow/input/input.hpp"
#include "games/breakout/rules/state.hpp"

namespace afterglow::breakout {

/// Plays by the pointer, at a hand's speed. It sees what a player sees, and never calls `tick`.
class Bot {
 public:
  explicit Bot(std::uint32_t seed) : random_(Random::seeded(~seed)) {}

  Input play(const State& state, const Rules& rules);

 private:
  /// Where a ball will come down to the paddle, and how soon.
  struct Landing {
    float x = court.centre().x;
    float seconds = 10;
  };

  static Landing next_landing(const State& state, const Rules& rules);
  /// Where the paddle should be to send the ball at a brick.
  float stance(const State& state, const Rules& rules, Landing landing);
  /// Somewhere better to be while there is time.
  static float errand(const State& state, const Rules& rules, Landing landing, float stance);

  Random random_;
  int quarry_ = -1;  ///< The brick that it is aiming for.
  float error_ = 0;
  int ticks_ = 0;
};

}  // namespace afterglow::breakout
