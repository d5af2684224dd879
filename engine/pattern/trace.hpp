// Plays a pattern by itself, for authors and tests. An emitter starts at (0, 0), the target stays
// at `trace_target`, nothing is culled, and each tick every body runs and then moves, oldest first.
#pragma once

#include <vector>

#include "afterglow/core/result.hpp"
#include "afterglow/pattern/pattern.hpp"

namespace afterglow {

inline constexpr Vec2 trace_target{37, 211};
inline constexpr int most_traced_shots = 5'000;
inline constexpr int most_traced_steps_a_tick = 200'000;
inline constexpr int most_traced_ticks = 1'000'000;

struct TraceOptions {
  double rank = 0.5;
  double rand = 0.5;  ///< Every `$rand` has this value.
  int ticks = 600;
};

struct TracedShot {
  int tick = 0;
  double x = 0;
  double y = 0;
  double direction = 0;  ///< Degrees clockwise from up, in [0, 360).
  double speed = 0;
};

struct Trace {
  std::vector<TracedShot> shots;
  Result<> outcome;  ///< The fault that ended it early, if one did.
};

/// Ends after `options.ticks` ticks, at `most_traced_shots` bullets, or at a fault.
Trace trace(const Pattern& pattern, TraceOptions options);

/// Traces a minute at the lowest, middle and highest `$rank` and `$rand`, and reports any fault.
Result<> rehearse(const Pattern& pattern);

}  // namespace afterglow
