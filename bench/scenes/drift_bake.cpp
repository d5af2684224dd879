// All of Drift's glows and letters are baked for a picture that is `n` pixels high.
#include "bench/scenes/drift.hpp"

namespace afterglow::bench {

Report drift_bake(const Options& options) {
  const WorstCase worst{options, 1};
  Atlas& atlas = worst.game->theatre().studio().atlas;
  const float scale = options.n / drift::cartridge().about.size.y;
  bool soft = false;
  Report report = measure({.steps = 6}, [&] { atlas.bake({scale, soft = !soft}); });
  report.check = static_cast<double>(atlas.image().pixels.size());
  return report;
}

}  // namespace afterglow::bench
