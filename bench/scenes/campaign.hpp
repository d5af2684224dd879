// The bot's run of Drift, for the scenes that time what is done with a replay.
#pragma once

#include "afterglow/platform/headless/headless.hpp"
#include "afterglow/platform/headless/memory_host.hpp"
#include "afterglow/shell/shell.hpp"
#include "bench/scene.hpp"
#include "games/drift/cartridge.hpp"

namespace afterglow::bench {

struct Campaign {
  Cartridge game = drift::cartridge();
  MemoryStorage storage;
  MemoryHost host{storage};
  Replay replay;

  /// Of `options.n` ticks, from the first seed on which the bot lasts so long, or within a hundred
  /// seeds comes nearest.
  explicit Campaign(const Options& options) {
    const auto run = *Headless::open(game, game.content());
    for (std::uint32_t tries = 0; tries < 100 && replay.ticks < options.n; ++tries) {
      run->start({options.seed + tries});
      run->play(options.n, [&] { return run->ask_bot(); }, [] {});
      if (run->simulator().ticks() > replay.ticks) replay = run->replay();
    }
  }
};

}  // namespace afterglow::bench
