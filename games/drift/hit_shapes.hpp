#pragma once

#include "afterglow/shell/inspection.hpp"
#include "games/drift/rules/state.hpp"

namespace afterglow::drift {

/// What the inspector cannot tell from the pools.
void outline_ship_and_beams(const State& state, const Rules& rules, Inspection& inspection);

}  // namespace afterglow::drift
