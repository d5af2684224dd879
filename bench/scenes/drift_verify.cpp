// From a replay's bytes to its verdict.
#include "bench/scenes/campaign.hpp"

namespace afterglow::bench {

Report drift_verify(const Options& options) {
  const Campaign campaign{options};
  const Bytes file = encode_replay(campaign.replay);
  int verified_ticks = 0;
  Report report = measure({.steps = 5}, [&] {
    const Replay replay = *decode_replay(file);
    const auto simulator = *campaign.game.rules_of(replay).and_then(campaign.game.load_rules);
    verified_ticks = verify_replay(replay, *simulator) ? simulator->ticks() : 0;
  });
  report.check = verified_ticks;
  return report;
}

}  // namespace afterglow::bench
