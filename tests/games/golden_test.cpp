// golden/VERSION/ holds files that a release wrote. Every later one must open them, so they are
// never written again: a new format gets a new folder.
#include "afterglow/import/files.hpp"
#include "afterglow/replay/playback.hpp"
#include "tests/games/every_game.hpp"

namespace afterglow {
namespace {

Bytes golden_replay(const Cartridge& game, int version) {
  const std::string bytes = read_file(concat(AFTERGLOW_SOURCE "/tests/games/golden/", version, "/",
                                             game.about.name, ".replay"))
                                .value();
  return {bytes.begin(), bytes.end()};
}

TEST_P(EveryGame, GoldenReplaysOfEveryVersionStillVerify) {
  for (int version = 1; version <= replay_file.version; ++version) {
    const Replay replay = decode_replay(golden_replay(game, version)).value();
    ASSERT_GE(replay.ticks, 600);
    const auto simulator = game.rules_of(replay).and_then(game.load_rules);
    ASSERT_TRUE(simulator) << simulator.error().message;
    const Result<> verdict = verify_replay(replay, **simulator);
    EXPECT_TRUE(verdict) << verdict.error().message;
  }
}

TEST_P(EveryGame, AReplayCutShortOrWithABitChangedIsRefused) {
  Bytes file = golden_replay(game, replay_file.version);
  // An odd stride, so that every bit of a byte has its turn.
  const std::size_t stride = file.size() / 500 | 1;
  for (std::size_t bit = 0; bit < 8 * file.size(); bit += bit < 512 ? 1 : stride) {
    ASSERT_FALSE(decode_replay(std::span{file}.first(bit / 8))) << bit;
    file[bit / 8] ^= 1 << bit % 8;
    ASSERT_FALSE(decode_replay(file)) << bit;
    file[bit / 8] ^= 1 << bit % 8;
  }
}

}  // namespace
}  // namespace afterglow
