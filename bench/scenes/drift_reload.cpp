// From a saved content folder to the first picture of the same tick under it.
#include "afterglow/import/content.hpp"
#include "afterglow/inspector/inspector.hpp"
#include "bench/scenes/campaign.hpp"

namespace afterglow::bench {

Report drift_reload(const Options& options) {
  Campaign campaign{options};
  auto game = *Inspector::open(campaign.game, campaign.game.content(), campaign.host);
  game->shell().go_on_from(campaign.replay, campaign.replay.ticks);
  Report report = measure({.steps = 5}, [&] {
    game = *game->reloaded(*import_folder(AFTERGLOW_SOURCE "/games/drift/content"));
    game->shell().set_scale(2);
    CpuRenderer{}.draw(game->frame(0), 720, 1280);
  });
  report.check = game->timeline().position();
  return report;
}

}  // namespace afterglow::bench
