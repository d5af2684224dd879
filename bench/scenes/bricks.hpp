#pragma once

#include "afterglow/platform/headless/headless.hpp"
#include "bench/screen.hpp"
#include "games/breakout/cartridge.hpp"

namespace afterglow::bench {

/// Whole frames of the first ten seconds of Breakout's fullest level, at 768 by 960.
inline Report play_bricks(const Options& options, bool cached) {
  const Cartridge cartridge = breakout::cartridge();
  const std::unique_ptr<Headless> game =
      *Headless::open(cartridge, cartridge.content(), {.scale = 3});
  game->theatre().studio().draw.set_caching(cached);
  game->start({.seed = options.seed, .stage = 29});
  Screen screen{options, 768, 960};
  Report report = measure({.warm_up = 100, .steps = 1100}, [&] {
    game->tick(game->ask_bot());
    screen.show(game->theatre().draw_list());
  });
  report.check =
      options.submit ? static_cast<double>(game->simulator().status().score) : screen.mean_red();
  return report;
}

}  // namespace afterglow::bench
