#pragma once

#include "afterglow/platform/headless/headless.hpp"
#include "bench/scene.hpp"
#include "games/drift/cartridge.hpp"
#include "games/drift/drift.hpp"
#include "games/drift/worst_case.hpp"

namespace afterglow::bench {

struct WorstCase {
  std::unique_ptr<Headless> game;

  WorstCase(const Options& options, float scale, bool sound = false)
      : game(*Headless::open(drift::cartridge(), drift::cartridge().content(),
                             {.scale = scale, .sound = sound})) {
    game->start({.seed = options.seed});
  }

  Input refill() const {
    auto& simulator = static_cast<SimulatorOf<drift::Drift>&>(game->simulator());
    return drift::refill_worst_case(*reinterpret_cast<drift::State*>(simulator.state().data()),
                                    simulator.rules());
  }
};

}  // namespace afterglow::bench
