// The heaviest tick that Drift can have, for budgets and benchmarks.
#pragma once

#include "afterglow/input/input.hpp"
#include "games/drift/rules/state.hpp"

namespace afterglow::drift {

/// Call before every tick, and give the tick the input that this returns. It keeps up 120 parked
/// drones that cannot die, 180 slow bullets, and the top homing weapon with both wingmen and
/// overdrive, while the ship sweeps from side to side.
Input refill_worst_case(State& state, const Rules& rules);

}  // namespace afterglow::drift
