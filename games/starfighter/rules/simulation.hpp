#pragma once

#include "afterglow/replay/simulation.hpp"
#include "games/starfighter/rules/state.hpp"

namespace afterglow::starfighter {

struct StarFighterSimulation {
  using Rules = starfighter::Rules;
  using State = starfighter::State;

  /// A setup's stage counts bosses too, as `stages` lists them.
  static void start(State& state, const Rules& rules, Setup setup);
  static void tick(State& state, const Rules& rules, Input input, Workspace& work);
  static std::vector<std::string> stages(const Rules& rules);
  static Status status(const State& state);
  static std::string_view violation(const State& state, const Rules& rules);
};

}  // namespace afterglow::starfighter
