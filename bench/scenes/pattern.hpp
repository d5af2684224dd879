// Bullets that each repeat a changeDirection, a changeSpeed and a wait: content/weave.xml.
#pragma once

#include "afterglow/core/maths.hpp"
#include "bench/scene.hpp"

namespace afterglow::bench {

/// `fire(position, rand)` makes one bullet, `step(rand)` runs and moves them all, and `total()` is
/// the sum of every x and y.
Report run_weave(const Options& options, auto fire, auto step, auto total) {
  Generator random{options.seed};
  for (int made = 0; made < options.n; ++made) {
    const Vec2 position{720 * random.next(), 1280 * random.next()};
    fire(position, random.next());
  }
  Report report = measure({.warm_up = 60, .steps = 300}, [&] { step(random.next()); });
  report.check = total() / (2 * options.n);
  return report;
}

}  // namespace afterglow::bench
