#pragma once

#include "afterglow/shell/inspection.hpp"
#include "games/pinball/rules/state.hpp"

namespace afterglow::pinball {

/// Walls, sensors, flippers and balls, for the inspector.
void outline_bodies(const State& state, const Rules& rules, Inspection& inspection);

}  // namespace afterglow::pinball
