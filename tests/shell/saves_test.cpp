#include <fstream>

#include "afterglow/replay/playback.hpp"
#include "tests/shell/gallery_game.hpp"

namespace afterglow {
namespace {

/// After so many changes, the next write is cut short and nothing more happens, as in a kill. A
/// full disk still renames and removes.
class FailingStorage : public MemoryStorage {
 public:
  int changes_left = INT32_MAX;
  bool killed = true;

  bool write(std::string_view name, ByteView bytes) override {
    if (changes_left-- > 0) return MemoryStorage::write(name, bytes);
    if (changes_left == -1) MemoryStorage::write(name, bytes.first(bytes.size() / 2));
    return false;
  }
  bool rename(std::string_view from, std::string_view to) override {
    return alive() && MemoryStorage::rename(from, to);
  }
  void remove(std::string_view name) override {
    if (alive()) MemoryStorage::remove(name);
  }

 private:
  bool alive() { return !killed || changes_left-- > 0; }
};

std::vector<std::int64_t> points_in(const Profile& profile) {
  std::vector<std::int64_t> points;
  for (const Score& score : profile.scores) points.push_back(score.points);
  return points;
}

/// A sound file that differs only in its version.
Bytes of_next_version(FileKind kind, ByteView file) {
  constexpr std::size_t checksum_bytes = 8;
  const ByteView body = file.first(file.size() - checksum_bytes).subspan(kind.magic.size() + 1);
  ++kind.version;
  FileWriter writer{kind};
  for (const std::uint8_t byte : body) writer.fixed(byte, 1);
  return std::move(writer).seal();
}

class Saving : public testing::Test {
 protected:
  bool holds(const Bytes& bytes) const {
    return std::ranges::contains(storage.blocks, bytes, &MemoryStorage::Block::bytes);
  }

  FailingStorage storage;
  MemoryHost host{storage};
  Player player{gallery(), host};
};

TEST_F(Saving, AKilledRunIsOfferedBackAFewSecondsBehindAndGoesOn) {
  player.choose("Play");
  shoot(player, 700);
  const int ticks = player.simulator().ticks();

  Player later{gallery(), host};
  later.choose("Continue");
  later.wait(0.5);
  EXPECT_EQ(later.screen(), Screen::paused);
  EXPECT_LE(later.simulator().ticks(), ticks);
  EXPECT_GE(later.simulator().ticks(), ticks - 120);
  later.choose("Resume");
  shoot(later, 30);
  later.tap(Key::g);
  later.wait(1);
  EXPECT_EQ(later.allocations(), 0);

  SimulatorOf<Gallery> simulator;
  EXPECT_TRUE(verify_replay(later->last_run(), simulator));
  EXPECT_EQ(simulator.hash(), later.simulator().hash());
  EXPECT_EQ(Player(gallery(), host).find("Continue"), -1);
}

TEST_F(Saving, ClosingKeepsTheVeryLastTick) {
  player.choose("Play");
  shoot(player, 3);
  player->close();
  Player later{gallery(), host};
  later.choose("Continue");
  later.wait(0.1);
  EXPECT_EQ(later.simulator().hash(), player.simulator().hash());
}

TEST_F(Saving, ASavedRunThatANewOneReplacesKeepsItsScoreAndReplay) {
  player.choose("Play");
  shoot(player, 3);
  player->close();
  Player later{gallery(), host};
  later.choose("Daily run");
  later.wait(5);
  EXPECT_EQ(later.allocations(), 0);

  const Profile profile = stored_profile(storage);
  ASSERT_EQ(points_in(profile), (std::vector<std::int64_t>{30}));
  SimulatorOf<Gallery> simulator;
  Saves saves{storage, "gallery"};
  EXPECT_TRUE(verify_replay(saves.load_score(profile.scores[0].id).value(), simulator));
  EXPECT_EQ(simulator.hash(), player.simulator().hash());
}

TEST_F(Saving, ARunThatAReplayCutsIntoIsOfferedBack) {
  player.choose("Play");
  shoot(player, 3);
  ASSERT_TRUE(player->watch(player->last_run()));
  player.choose("Back");
  player.choose("Continue");
  player.wait(0.1);
  EXPECT_EQ(player->menu().score, 30);
}

TEST_F(Saving, FramesGoOnWhileTheDiskDoesNot) {
  player.choose("Play");
  shoot(player, 3);
  for (int frame = 0; frame < 600; ++frame) player->frame(2 + frame / 60.0);
  player.tap(Key::g);
  for (int frame = 0; frame < 60; ++frame) player->frame(12 + frame / 60.0);
  EXPECT_TRUE(storage.blocks.empty()) << "only write_saves writes";
  player->close();
  EXPECT_EQ(points_in(stored_profile(storage)), (std::vector<std::int64_t>{30}));
  EXPECT_EQ(Player(gallery(), host).find("Continue"), -1);
}

TEST_F(Saving, AKillOrAFullDiskAtAnyPointLeavesAWholeSave) {
  play_run(player, 1);
  const auto before = storage.blocks;
  for (const bool killed : {true, false}) {
    for (int changes = 0; changes < 16; ++changes) {
      storage.blocks = before;
      Player doomed{gallery(), host};
      storage.killed = killed;
      storage.changes_left = changes;
      play_run(doomed, 30);
      storage.changes_left = INT32_MAX;

      Saves saves{storage, "gallery"};
      const Profile profile = saves.load_profile();
      ASSERT_FALSE(profile.scores.empty()) << changes;
      EXPECT_EQ(profile.scores.back().points, 10);
      for (const Score& score : profile.scores) EXPECT_TRUE(saves.load_score(score.id)) << changes;
      saves.load_run();
      EXPECT_EQ(saves.take_trouble(), Saves::Trouble::none);
    }
  }
}

TEST_F(Saving, ADamagedOrNewerSaveIsSetAsideAndTheLastGoodOneOpens) {
  play_run(player, 1);
  play_run(player, 2);
  const Bytes whole = storage.read("profile.save").value_or(Bytes{});
  const std::array bad_saves{Bytes{whole.begin(), whole.end() - 9}, Bytes(whole.size()),
                             of_next_version(profile_file, whole)};
  for (const Bytes& bad : bad_saves) {
    storage.write("profile.save", bad);
    Player later{gallery(), host};
    EXPECT_TRUE(std::string_view{later->menu().notice}.contains("set aside"));
    EXPECT_TRUE(std::string_view{later->menu().note}.starts_with("Best"));
    for (int run = 0; run < 3; ++run) play_run(later, 1);
  }
  for (const Bytes& bad : bad_saves) EXPECT_TRUE(holds(bad));
}

TEST_F(Saving, ARunThatANewerVersionSavesMeanwhileIsNotOverwritten) {
  player.choose("Play");
  const Bytes theirs = of_next_version(replay_file, encode_replay(player->last_run()));
  storage.write("run.replay", theirs);
  player.wait(10);
  EXPECT_TRUE(Saves(storage, "gallery").load_run());
  EXPECT_TRUE(holds(theirs));
}

TEST_F(Saving, WhereNothingCanBeWrittenPlayGoesOnAndSaysSoOnce) {
  storage.changes_left = 0;
  play_run(player, 2);
  EXPECT_TRUE(std::string_view{player->menu().notice}.contains("cannot be saved"));
  player.wait(5);
  play_run(player, 3);
  EXPECT_EQ(std::string_view{player->menu().notice}, "");
  player.choose("Top ten");
  player.choose("01 30");
  EXPECT_EQ(player.screen(), Screen::watching);
}

TEST_F(Saving, TwoCopiesKeepEachOthersScoresAndSettings) {
  MemoryHost other_host{storage};
  other_host.next_seed = 1000;
  Player other{gallery(), other_host};
  other.choose("Settings");
  other.choose("Music");
  other.choose("Back");
  for (int shots = 1; shots <= 12; ++shots) play_run(shots % 2 == 0 ? player : other, shots);

  const Profile profile = stored_profile(storage);
  EXPECT_EQ(points_in(profile),
            (std::vector<std::int64_t>{120, 110, 100, 90, 80, 70, 60, 50, 40, 30}));
  EXPECT_EQ(profile.settings.music_volume, 80);
  EXPECT_EQ(std::ranges::count_if(
                storage.blocks, [](const auto& block) { return block.name.starts_with("score-"); }),
            10);
}

TEST_F(Saving, ASaveOfTheFirstReleaseStillOpens) {
  std::ifstream file{AFTERGLOW_SOURCE "/tests/shell/version-1.save", std::ios::binary};
  const Result<Profile> profile = decode_profile(Bytes{std::istreambuf_iterator<char>{file}, {}});
  ASSERT_TRUE(profile);
  EXPECT_EQ(points_in(*profile), (std::vector<std::int64_t>{2000, 10}));
  EXPECT_EQ(profile->scores[0].date, 2000'01'01);
  EXPECT_EQ(profile->furthest_stage, 1);
  EXPECT_EQ(profile->settings.music_volume, 80);
  EXPECT_EQ(profile->settings.bindings.controls[0].keys[0], Key::i);
}

}  // namespace
}  // namespace afterglow
