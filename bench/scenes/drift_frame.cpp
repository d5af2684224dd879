// The real game's whole frame at 720 by 1280, in its worst case: tick, effects, view and pixels.
#include "bench/scenes/drift.hpp"
#include "bench/screen.hpp"

namespace afterglow::bench {

Report drift_frame(const Options& options) {
  WorstCase worst{options, 2};
  Screen screen{options, 720, 1280};
  Report report = measure({.warm_up = 300, .steps = 3000}, [&] {
    worst.game->tick(worst.refill());
    screen.show(worst.game->theatre().draw_list());
  });
  report.check = static_cast<double>(worst.game->simulator().status().score);
  return report;
}

}  // namespace afterglow::bench
