// Fountain's whole frame at 1280 by 800, with about `n` drops alive: tick, view and pixels.
#include "afterglow/platform/headless/memory_host.hpp"
#include "afterglow/shell/shell.hpp"
#include "bench/screen.hpp"
#include "games/fountain/cartridge.hpp"

namespace afterglow::bench {

Report fountain_frame(const Options& options) {
  constexpr double mean_life = 1.527;
  const Cartridge game = fountain::cartridge();
  Node content = game.content();
  Node flow;
  flow.set("idle", Node::of_number(std::round(options.n / mean_life)));
  content.entry("rules").set("flows", Node::of_list({flow}));

  MemoryStorage storage;
  MemoryHost host{storage};
  const auto shell = *Shell::open(game, std::move(content), host, {.sound = {.silent = true}});
  shell->set_scale(2);
  Screen screen{options, 1280, 800};
  double now = 0;
  Report report =
      measure({.warm_up = 150, .steps = 300}, [&] { screen.show(shell->frame(now += 1.0 / 60)); });
  if (!options.submit) report.check = screen.mean_red();
  return report;
}

}  // namespace afterglow::bench
