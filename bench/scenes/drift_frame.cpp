// The real game's whole frame, `n` pixels high, in its worst case: tick, effects, view and pixels.
#include "bench/scenes/drift.hpp"
#include "bench/screen.hpp"

namespace afterglow::bench {

Report drift_frame(const Options& options) {
  WorstCase worst{options, options.n / 640.0F};
  Screen screen{options, options.n * 9 / 16, options.n};
  Report report = measure({.warm_up = 300, .steps = 3000}, [&] {
    worst.game->tick(worst.refill());
    screen.show(worst.game->theatre().draw_list());
  });
  report.check = static_cast<double>(worst.game->simulator().status().score);
  return report;
}

}  // namespace afterglow::bench
