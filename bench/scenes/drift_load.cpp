// From Drift's embedded pack to a game that is ready to tick and to sound.
#include "bench/scenes/drift.hpp"

namespace afterglow::bench {

Report drift_load(const Options& options) {
  const Cartridge game = drift::cartridge();
  std::unique_ptr<Headless> run;
  Report report =
      measure({.steps = 5}, [&] { run = *Headless::open(game, game.content(), {.sound = true}); });
  run->start({options.seed});
  report.check = static_cast<double>(run->theatre().stages().size());
  return report;
}

}  // namespace afterglow::bench
