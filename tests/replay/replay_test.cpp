#include <gtest/gtest.h>

#include <fstream>

#include "afterglow/core/allocations.hpp"
#include "afterglow/replay/playback.hpp"
#include "afterglow/replay/recording.hpp"
#include "tests/replay/gallery.hpp"

namespace afterglow {
namespace {

constexpr std::array<std::uint8_t, 1> no_rules{0xa0};

class Replays : public testing::Test {
 protected:
  /// The bot plays. What is noted down at `slip` is not quite what it did.
  Replay record(int ticks, int slip = -1) {
    Gallery::Bot bot{4};
    simulator.start({.seed = 4, .stage = 1});
    recording.start({.seed = 4, .stage = 1});
    hashes = {simulator.hash()};
    for (int tick = 0; tick < ticks; ++tick) {
      Input input = bot.play(simulator.typed_state(), simulator.rules());
      simulator.tick(input);
      if (tick == slip) ++input.pointer_x;
      recording.add(input, simulator);
      hashes.push_back(simulator.hash());
    }
    return recording.replay("gallery", no_rules);
  }

  /// What is wrong with a file; nothing if it verifies.
  std::string fault_of(ByteView bytes) {
    const Result<> verdict = decode_replay(bytes).and_then(
        [&](const Replay& replay) { return verify_replay(replay, simulator); });
    return verdict ? "" : verdict.error().message;
  }

  void expect_fault(const Replay& replay, std::string_view words) {
    const std::string fault = fault_of(encode_replay(replay));
    EXPECT_TRUE(fault.contains(words)) << fault;
  }

  SimulatorOf<Gallery> simulator;
  Recording recording;
  std::vector<std::uint64_t> hashes;
};

TEST_F(Replays, AFileGivesTheSameRunAgain) {
  for (const int ticks : {0, 1, 255, 256, 257, 2000}) {
    EXPECT_EQ(fault_of(encode_replay(record(ticks))), "");
    EXPECT_EQ(simulator.hash(), hashes.back());
  }
  EXPECT_GT(simulator.status().score, 0);
}

TEST_F(Replays, AFileOfTheFirstReleaseStillPlays) {
  std::ifstream file{AFTERGLOW_SOURCE "/tests/replay/version-1.replay", std::ios::binary};
  EXPECT_EQ(fault_of(Bytes{std::istreambuf_iterator<char>{file}, {}}), "");
  EXPECT_EQ(simulator.ticks(), 600);
}

TEST_F(Replays, AChangedInputIsCaughtAtTheNextCheckpoint) {
  expect_fault(record(2000, 600), "at tick 768 a checkpoint differs");
  expect_fault(record(700, 520), "the last checkpoint differs");
}

TEST_F(Replays, OneChangedBitOrAMissingEndIsNeverOk) {
  const Bytes whole = encode_replay(record(300));
  for (std::size_t size = 0; size < whole.size(); ++size) {
    ASSERT_NE(fault_of(std::span{whole}.first(size)), "");
    for (int bit = 0; bit < 8; ++bit) {
      Bytes changed = whole;
      changed[size] ^= 1 << bit;
      ASSERT_NE(fault_of(changed), "");
    }
  }
}

TEST_F(Replays, AFalseClaimWithATrueChecksumIsRefused) {
  const Replay honest = record(300);
  const auto changed = [&](auto change) {
    Replay replay = honest;
    change(replay);
    return replay;
  };
  expect_fault(changed([](Replay& replay) { ++replay.score; }), "the score differs");
  expect_fault(changed([](Replay& replay) { replay.setup.stage = 3; }),
               "a stage that its rules lack");
  expect_fault(changed([](Replay& replay) { replay.ticks = Replay::most_ticks + 1; }), "limits");
  expect_fault(changed([](Replay& replay) { replay.checkpoints.clear(); }), "malformed");
  expect_fault(changed([](Replay& replay) { replay.inputs.clear(); }), "inputs run out");
  expect_fault(changed([](Replay& replay) { replay.rules.push_back(0); }),
               "not those that it names");
  expect_fault(changed([](Replay& replay) { replay.game = "\x1b[2J"; }), "names no game");
}

TEST_F(Replays, TicksAfterTheGameIsOverAreRefused) {
  Replay replay = record(10);
  Input giving_up;
  giving_up.press(Gallery::Act::give_up);
  for (const Input input : {giving_up, Input{}}) {
    simulator.tick(input);
    recording.add(input, simulator);
  }
  recording.copy_to(replay);
  expect_fault(replay, "ends too soon");
}

TEST_F(Replays, ANewerFormatIsToldFromDamage) {
  FileKind newer = replay_file;
  ++newer.version;
  EXPECT_TRUE(fault_of(FileWriter{newer}.seal()).contains("newer format 2"));
}

TEST_F(Replays, SeekingWithShotsInFlightGivesTheStateOfAFreshRun) {
  const Replay replay = record(3000);
  for (const std::size_t budget : {0, 10'000, 1 << 20}) {
    Playback playback{replay, simulator, budget};
    Random random = Random::seeded(budget);
    const AllocationCounter allocations;
    for (int jump = 0; jump < 60; ++jump) {
      const int tick = jump % 10 == 9 ? 0 : random.below(replay.ticks + 1);
      ASSERT_TRUE(playback.seek(tick));
      ASSERT_EQ(simulator.hash(), hashes[tick]);
    }
    EXPECT_EQ(allocations.count(), 0);
    playback.seek(replay.ticks);
    EXPECT_TRUE(playback.verdict());
  }
}

TEST_F(Replays, SnapshotsMakeSeekingShortAsFarAsTheBudgetAllows) {
  const Replay replay = record(3000);
  for (const auto& [budget, short_enough] : {std::pair{1 << 20, true}, {10'000, false}}) {
    Playback playback{replay, simulator, static_cast<std::size_t>(budget)};
    playback.seek(replay.ticks);
    EXPECT_EQ(playback.seek(2900, 120), short_enough);
  }
}

TEST_F(Replays, AFullRecordingSaysSoAndKeepsARunThatVerifies) {
  recording = Recording{2000};
  const Replay replay = record(5000);
  EXPECT_TRUE(recording.full());
  EXPECT_GT(replay.ticks, 500);
  EXPECT_LT(replay.ticks, 5000);
  EXPECT_EQ(fault_of(encode_replay(replay)), "");
}

}  // namespace
}  // namespace afterglow
