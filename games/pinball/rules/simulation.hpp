#pragma once

#include "afterglow/replay/simulation.hpp"
#include "games/pinball/rules/state.hpp"

namespace afterglow::pinball {

struct PinballSimulation {
  using Rules = pinball::Rules;
  using State = pinball::State;

  static void start(State& state, const Rules& rules, Setup setup);
  static void tick(State& state, const Rules& rules, Input input, Workspace& work);
  static Status status(const State& state);
  static std::string_view violation(const State& state, const Rules& rules);
  /// The tables.
  static std::vector<std::string> stages(const Rules& rules);
};

}  // namespace afterglow::pinball
