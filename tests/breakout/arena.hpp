// One level in play, with no help for the player, so that a test can set a scene and watch it.
#pragma once

#include <gtest/gtest.h>

#include "afterglow/content/node.hpp"
#include "games/breakout/rules/simulation.hpp"
#include "games/breakout/rules/steps.hpp"

namespace afterglow::breakout {

/// As they ship.
const Rules& shipped_rules();
/// The shipped rules with the levels of a file called "set".
Result<Rules> rules_with(std::string_view levels);
/// One LBreakout level, whose tenth rows begin so. A brick in a corner keeps it from being cleared.
std::string lbreakout_level(const std::string& bricks = "", const std::string& bonuses = "");

Input pointing_at(float x);
Input pressing();

class Arena {
 public:
  /// A real run.
  explicit Arena(Rules chosen, Setup setup = {});
  /// The rally has begun, with a ball parked on the paddle for as long as a test may last.
  explicit Arena(std::string_view levels = lbreakout_level());

  /// Fails the test at any violation.
  void run(int ticks, Input input = {});
  void wait(float seconds, Input input = {}) { run(ticks_in(seconds), input); }
  /// Whether it happens within so many seconds.
  bool run_until(Happening happening, float seconds = 5, Input input = {});

  Ball& throw_ball(Vec2 from, Vec2 direction);
  /// Sends a ball up at a brick, takes it away after it has met it, and gives its velocity then.
  Vec2 hit(int cell);
  /// Lets a capsule fall on the paddle.
  void give(Bonus bonus);
  const Brick& brick(int cell) const { return state.wall.bricks[cell]; }
  /// The cell of the brick at a place in the rows of `lbreakout_level`.
  static int cell(int across, int down = 0) { return (9 + down) * columns + 1 + 2 * across; }

 private:
  std::unique_ptr<State> memory_ = std::make_unique<State>();

 public:
  Rules rules;
  State& state = *memory_;
  Workspace work{0};
  PerEnum<Happening, int> seen;
};

}  // namespace afterglow::breakout
