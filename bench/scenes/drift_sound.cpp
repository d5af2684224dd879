// A sixtieth of a second of Drift's worst case is played and mixed, with its music.
#include "bench/scenes/drift.hpp"

namespace afterglow::bench {

Report drift_sound(const Options& options) {
  const WorstCase worst{options, 1, true};
  std::array<float, 2 * sample_rate / 60> samples{};
  double energy = 0;
  Report report = measure({.warm_up = 300, .steps = 3000}, [&] {
    worst.game->tick(worst.refill());
    worst.game->theatre().mixer().mix(samples);
    energy += square(samples.front());
  });
  report.check = std::sqrt(energy / 3300);
  return report;
}

}  // namespace afterglow::bench
