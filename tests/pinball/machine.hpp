// One of the tables as it ships, for a test to set a ball on and play. A copy is a snapshot.
#pragma once

#include <gtest/gtest.h>

#include "games/pinball/rules/simulation.hpp"
#include "games/pinball/rules/steps.hpp"

namespace afterglow::pinball {

const Rules& shipped_rules();

inline Input holding(auto... buttons) {
  Input input;
  (input.hold(buttons), ...);
  return input;
}

class Machine {
 public:
  explicit Machine(int stage = 0, std::uint32_t seed = 1);

  const Table& table() const { return shipped_rules().tables[state.table]; }
  physics::Ball& ball() { return state.balls[0]; }
  int shot_named(std::string_view name) const;
  bool made(int shot) const { return (shots_made >> shot & 1) != 0; }

  /// Moves the first ball, which ends the ball save.
  void place(Vec2 at, Vec2 velocity = {});
  /// Lets the ball roll down an inlane onto a raised flipper, and settle.
  void cradle(Side side);
  /// From the flipper's pivot, along it and (negative) above it.
  Vec2 ball_seen_from(Side side) const;
  /// Pulls the plunger for so many ticks, and lets go.
  void plunge(int ticks);
  /// As if a ball had made it.
  void make(std::string_view shot);

  /// A button that was not held in the last tick is pressed in this. Every tick must be sound.
  void run(int ticks, Input input = {});
  /// False if `done()` is not true within so many seconds.
  bool run_until(float seconds, Input input, auto done) {
    for (int tick = 0; tick < ticks_in(seconds) && !done(); ++tick) run(1, input);
    return done();
  }

  State state;
  PerEnum<Happening, int> seen;
  ShotSet shots_made = 0;
  std::array<std::uint32_t, most_shots> pieces_hit{};

 private:
  void note_events();

  Input last_;
};

/// The parameter is the stage.
class EachTable : public testing::TestWithParam<int> {};

}  // namespace afterglow::pinball
