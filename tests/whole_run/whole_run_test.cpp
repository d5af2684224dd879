// The engine's promises, held on the real Drift.
#include "afterglow/platform/headless/headless.hpp"
#include "afterglow/replay/playback.hpp"
#include "games/drift/cartridge.hpp"
#include "tests/shell/player.hpp"

namespace afterglow {
namespace {

constexpr Setup boss_fight{.seed = 11, .stage = 1};
constexpr int ticks = 1500;
constexpr int samples_a_tick = 2 * sample_rate / 60;

std::unique_ptr<Headless> open_drift(HeadlessOptions options = {}) {
  const Cartridge game = drift::cartridge();
  return Headless::open(game, game.content(), options).value();
}

/// The state's hash after each tick of the bot's play.
std::vector<std::uint64_t> hashes_of(Headless& run, auto after_tick) {
  std::vector<std::uint64_t> hashes;
  run.start(boss_fight);
  run.play(
      ticks, [&] { return run.ask_bot(); },
      [&] {
        hashes.push_back(run.simulator().hash());
        after_tick();
      });
  return hashes;
}

class WholeRun : public testing::Test {
 protected:
  std::unique_ptr<Headless> unseen = open_drift();
  std::vector<std::uint64_t> hashes = hashes_of(*unseen, [] {});
  MemoryStorage storage;
  MemoryHost host{storage};
  std::array<float, samples_a_tick> sound{};
};

TEST_F(WholeRun, PicturesSoundAndReducedMotionChangeNoHash) {
  for (const bool reduced : {false, true}) {
    const auto seen = open_drift({.scale = 0.5F, .reduced_motion = reduced, .sound = !reduced});
    EXPECT_EQ(hashes, hashes_of(*seen, [&] {
                seen->theatre().mixer().mix(sound);
                if (seen->simulator().ticks() % (reduced ? 50 : 1) == 0) seen->picture();
              }));
  }
}

TEST_F(WholeRun, TheFrameRateChangesNoHash) {
  for (const double rate : {24.0, 59.94, 144.0}) {
    Player watcher{drift::cartridge(),
                   host,
                   {.seed = boss_fight.seed,
                    .stage = boss_fight.stage,
                    .bot = true,
                    .sound = {.silent = true}}};
    while (watcher.simulator().ticks() < ticks - 4) {
      watcher.frame(1 / rate);
      const int tick = watcher.simulator().ticks();
      ASSERT_TRUE(tick == 0 || watcher.simulator().hash() == hashes[tick - 1]) << tick;
    }
  }
}

TEST_F(WholeRun, APoisonedWorkspaceChangesNothing) {
  Random random = Random::seeded(1);
  EXPECT_EQ(hashes, hashes_of(*unseen, [&] {
              Workspace& work = unseen->simulator().workspace();
              work.scratch.poison(static_cast<std::byte>(random.next()));
              while (work.events.push({.value = 1000, .kind = random.below(20)})) {
              }
            }));
}

TEST_F(WholeRun, SeekingGivesTheStateOfAFreshRun) {
  const Replay replay = unseen->replay();
  Playback playback{replay, unseen->simulator(), 1 << 20};
  for (const int tick : {1400, 700, 3, 1201, 1200, ticks}) {
    playback.seek(tick);
    EXPECT_EQ(unseen->simulator().hash(), hashes[tick - 1]);
  }
}

TEST_F(WholeRun, AnEventIsHeardInTheFrameThatShowsIt) {
  storage.write("profile.save", encode_profile({.settings = {.music_volume = 0}}));
  Player listener{drift::cartridge(), host, {.seed = 1, .bot = true}};
  const auto loudest = [&] {
    listener->mixer().mix(sound);
    return std::ranges::max(sound);
  };
  while (listener.simulator().events().empty()) {
    ASSERT_LT(loudest(), 0.001F) << listener.simulator().ticks();
    listener.frame();
  }
  EXPECT_GT(loudest(), 0.001F);
}

TEST_F(WholeRun, NoFrameAllocatesOrBakesFromTheTitleToTheTopTen) {
  Player player{drift::cartridge(), host, {.seed = 2}};
  const DrawList& list = player.frame();
  player.wait(2);
  player.choose("Play");

  // The bot's moves arrive as a player's would, so that the run is recorded, saved and scored.
  Vec2 finger{180, 400};
  player->handle({DeviceEvent::Kind::touch_down, 1, finger});
  std::int64_t between_frames = 0;
  while (player.screen() == Screen::playing && !player.simulator().status().won) {
    const AllocationCounter counter;
    const Input input = player->theatre().edition().ask_bot();
    player->handle({DeviceEvent::Kind::touch_move, 1, finger += input.pointer()});
    player->handle({DeviceEvent::Kind::pad_stick, 0, input.stick()});
    if (input.pressed(0)) player.tap(Key::space);
    if (player.simulator().ticks() < 3600) player->mixer().mix(sound);
    between_frames += counter.count();
    player.frame();
  }
  if (player.screen() == Screen::playing) {
    player.tap(Key::escape);
    player.choose("End run");
  }
  player.wait(1);

  EXPECT_GT(player.simulator().ticks(), 2 * 60 * 60);
  EXPECT_EQ(std::string_view{player->menu().note}, "New best!");
  EXPECT_EQ(player.allocations() + between_frames, 0);
  EXPECT_EQ(list.atlas().version(), 1);
  EXPECT_EQ(list.dropped(), 0);
  EXPECT_TRUE(verify_replay(player->last_run(), unseen->simulator()));
}

}  // namespace
}  // namespace afterglow
