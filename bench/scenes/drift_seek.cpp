// From a touch on a replay's bar to the draw list of that moment.
#include "bench/scenes/campaign.hpp"

namespace afterglow::bench {

Report drift_seek(const Options& options) {
  Campaign campaign{options};
  const auto shell = *Shell::open(campaign.game, campaign.game.content(), campaign.host);
  ensure(shell->watch(campaign.replay).has_value(), "the replay opens");
  shell->frame(0);
  Generator r{options.seed};
  Report report = measure({.steps = 200}, [&] {
    shell->slide(0, r.next());
    while (shell->director().seeking()) shell->frame(0);
  });
  report.check = shell->theatre().simulator().ticks();
  return report;
}

}  // namespace afterglow::bench
