// verify FILE: prints the vector instructions in use, and the replay's ticks, score and hash.
#include <hwy/highway.h>

#include <cinttypes>
#include <cstdio>

#include "afterglow/content/bind.hpp"
#include "afterglow/content/pack.hpp"
#include "afterglow/import/files.hpp"
#include "afterglow/replay/playback.hpp"
#include "games/drift/rules/simulation.hpp"

using namespace afterglow;

namespace {

template <class T>
T or_abort(Result<T> result) {
  if (!result) abort_with(result.error().message.c_str());
  return *std::move(result);
}

}  // namespace

int main(int argc, char** argv) {
  ensure(argc == 2, "it is given one replay");
  const Replay replay = or_abort(decode_replay(bytes_of(or_abort(read_file(argv[1])))));
  const auto simulator = std::make_unique<SimulatorOf<drift::DriftSimulation>>(
      or_abort(decode_pack(replay.rules).and_then(bind_content<drift::Rules>)));
  or_abort(verify_replay(replay, *simulator));
  std::printf("%s %d %" PRId64 " %016" PRIx64 "\n",
              (HWY_TARGET & HWY_ALL_NEON) != 0 ? "NEON" : "other", simulator->ticks(),
              simulator->status().score, simulator->hash());
}
