#pragma once

#include "afterglow/shell/inspection.hpp"
#include "games/starfighter/rules/state.hpp"

namespace afterglow::starfighter {

/// Every piece that is swept, turned and flipped as the tick has it, and the reach of pick-ups.
void outline_bodies(const State& state, const Rules& rules, Inspection& inspection);

}  // namespace afterglow::starfighter
