// verify FILE: prints the vector instructions in use, and the replay's ticks, score and hash.
#include <hwy/highway.h>

#include <cinttypes>
#include <cstdio>

#include "afterglow/content/bind.hpp"
#include "afterglow/content/pack.hpp"
#include "afterglow/import/files.hpp"
#include "afterglow/replay/playback.hpp"
#include "games/breakout/rules/simulation.hpp"
#include "games/drift/rules/simulation.hpp"
#include "games/fountain/rules.hpp"
#include "games/pinball/rules/simulation.hpp"
#include "games/sandbox/about.hpp"
#include "games/starfighter/rules/simulation.hpp"

using namespace afterglow;

namespace {

template <class T>
T or_abort(Result<T> result) {
  if (!result) abort_with(result.error().message.c_str());
  return *std::move(result);
}

template <Simulation S>
std::unique_ptr<Simulator> load(const Replay& replay, const About& about = {}) {
  return std::make_unique<SimulatorOf<S>>(
      or_abort(decode_pack(replay.rules).and_then(bind_content<typename S::Rules>)),
      about.scratch_bytes);
}

std::unique_ptr<Simulator> simulator_for(const Replay& replay) {
  if (replay.game == "breakout") return load<breakout::BreakoutSimulation>(replay);
  if (replay.game == "drift") return load<drift::DriftSimulation>(replay);
  if (replay.game == "fountain") return load<fountain::FountainSimulation>(replay);
  if (replay.game == "pinball") return load<pinball::PinballSimulation>(replay);
  if (replay.game == "sandbox") return load<sandbox::SandboxSimulation>(replay, sandbox::about);
  ensure(replay.game == "starfighter", "the replay is of one of the six games");
  return load<starfighter::StarFighterSimulation>(replay);
}

}  // namespace

int main(int argc, char** argv) {
  ensure(argc == 2, "it is given one replay");
  const Replay replay = or_abort(decode_replay(bytes_of(or_abort(read_file(argv[1])))));
  const auto simulator = simulator_for(replay);
  or_abort(verify_replay(replay, *simulator));
  std::printf("%s %d %" PRId64 " %016" PRIx64 "\n", hwy::TargetName(HWY_STATIC_TARGET),
              simulator->ticks(), simulator->status().score, simulator->hash());
}
