// Whole frames of a game as its bot plays, in the window that it would open on a 1080p desktop.
#include <ctime>

#include "afterglow/platform/headless/memory_host.hpp"
#include "afterglow/render/cpu/cpu_renderer.hpp"
#include "afterglow/render/fit.hpp"
#include "afterglow/shell/shell.hpp"
#include "bench/scene.hpp"
#include "games/all.hpp"

namespace afterglow::bench {
namespace {

constexpr int frames_between_saves = 120;

double thread_ms() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec * 1e-6;
}

}  // namespace

Report frames(const Options& options) {
  const auto game = std::ranges::find(all_games(), options.game,
                                      [](const Cartridge& each) { return each.about.name; });
  ensure(game != all_games().end(), "the scene is given the name of a game");
  MemoryStorage storage;
  MemoryHost host{storage};
  const auto shell =
      *Shell::open(*game, game->content(), host, {.seed = options.seed, .bot = true});
  const Fit fit = fit_picture(game->about.size, 1632, 918, game->about.art);
  shell->set_scale(fit.scale);
  CpuRenderer renderer;
  // The bot's runs are not saved, so this saves them, and counts the saving thread's work too.
  Saves saves{storage, game->about.name};

  int frame = 0;
  double worst = 0;
  Report report = measure({.warm_up = 1, .steps = options.n}, [&] {
    const double start = thread_ms();
    if (shell->menu().screen == Screen::over) shell->activate(0);
    renderer.draw(shell->frame(frame / 60.0), fit.viewport.width, fit.viewport.height);
    if (frame % frames_between_saves == 0) {
      saves.post_progress(shell->director().recording(), shell->theatre().rules());
      saves.write();
    }
    if (frame++ > 0) worst = std::max(worst, thread_ms() - start);
  });
  report.check = static_cast<double>(shell->theatre().simulator().status().score);
  report.extras = {
      {"worst", worst}, {"width", fit.viewport.width}, {"height", fit.viewport.height}};
  return report;
}

}  // namespace afterglow::bench
