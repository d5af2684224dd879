#pragma once

#include "afterglow/replay/simulation.hpp"
#include "games/drift/rules/state.hpp"

namespace afterglow::drift {

struct DriftSimulation {
  using Rules = drift::Rules;
  using State = drift::State;

  static void start(State& state, const Rules& rules, Setup setup);
  static void tick(State& state, const Rules& rules, Input input, Workspace& work);
  static Status status(const State& state);
  static std::string_view violation(const State& state, const Rules& rules);
  /// Each sector, then its boss.
  static std::vector<std::string> stages(const Rules& rules);
};

}  // namespace afterglow::drift
