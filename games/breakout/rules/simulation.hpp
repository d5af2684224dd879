#pragma once

#include "afterglow/replay/simulation.hpp"
#include "games/breakout/rules/state.hpp"

namespace afterglow::breakout {

struct BreakoutSimulation {
  using Rules = breakout::Rules;
  using State = breakout::State;

  static void start(State& state, const Rules& rules, Setup setup);
  static void tick(State& state, const Rules& rules, Input input, Workspace& work);
  static Status status(const State& state);
  static std::string_view violation(const State& state, const Rules& rules);
  /// One for each level.
  static std::vector<std::string> stages(const Rules& rules);
};

}  // namespace afterglow::breakout
