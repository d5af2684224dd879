// A simulation is a pure function of its rules, a seed and one input a tick, over plain data.
#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>

#include "afterglow/core/workspace.hpp"
#include "afterglow/input/input.hpp"

namespace afterglow {

/// How a run begins.
struct Setup {
  std::uint32_t seed = 0;
  std::int32_t stage = 0;  ///< A place in the game's `stages`.
};

/// What the engine needs to know of a state.
struct Status {
  std::int64_t score = 0;
  int lives = 0;
  int stage = 0;      ///< The stage in play; later runs may start from it.
  bool won = false;   ///< The player has seen the ending. The run may go on.
  bool over = false;  ///< The run has ended.
};

/// `Rules` is bound from content. `start` is given a value-initialised `State`. Optional parts:
///
///   state.random                                  a `Random`, which replay checkpoints digest
///   std::string_view violation(state, rules)      the invariant that is broken, or nothing
///   std::vector<std::string> stages(rules)        the places that a run can start from
///   int threads                                   in `work.workers`; 0 means one for each core
template <class S>
concept Simulation =
    requires(typename S::State& state, const typename S::Rules& rules, Workspace& work) {
      S::start(state, rules, Setup{});
      S::tick(state, rules, Input{}, work);
      { S::status(state) } -> std::same_as<Status>;
    };

template <class S>
concept HasInvariants = requires(const typename S::State& state, const typename S::Rules& rules) {
  S::violation(state, rules);
};

}  // namespace afterglow
