// The real game's tick, in its worst case.
#include "bench/scenes/drift.hpp"

namespace afterglow::bench {

Report drift_tick(const Options& options) {
  WorstCase worst{options, 0};
  Report report = measure({.warm_up = 300, .steps = 3000, .batch = 10},
                          [&] { worst.game->simulator().tick(worst.refill()); });
  report.check = static_cast<double>(worst.game->simulator().status().score);
  return report;
}

}  // namespace afterglow::bench
