// The state of Drift's worst case is hashed, field by field.
#include "bench/scenes/drift.hpp"

namespace afterglow::bench {

Report drift_hash(const Options& options) {
  const WorstCase worst{options, 0};
  for (int tick = 0; tick < 300; ++tick) worst.game->tick(worst.refill());
  std::uint64_t hash = 0;
  Report report =
      measure({.steps = 3000, .batch = 50}, [&] { hash = worst.game->simulator().hash(); });
  report.check = static_cast<double>(hash % 1'000'000);
  return report;
}

}  // namespace afterglow::bench
