#include "afterglow/replay/playback.hpp"
#include "tests/shell/gallery_game.hpp"

namespace afterglow {
namespace {

using Kind = DeviceEvent::Kind;

class FrenchPhone : public MemoryHost {
 public:
  using MemoryHost::MemoryHost;

  Label key_label(Key key) override {
    return Label{key == Key::z ? "W" : key == Key::q ? "A" : us_label(key)};
  }
  Abilities abilities() override { return {.share = true}; }
  void share(const Replay& replay) override { shared = replay; }

  std::optional<Replay> shared;
};

std::string text(std::string_view label) { return std::string{label}; }

class Shells : public testing::Test {
 protected:
  void touch(Vec2 from, Vec2 to) {
    player->handle({Kind::touch_down, 3, from});
    player->handle({Kind::touch_up, 3, to});
  }

  MemoryStorage storage;
  FrenchPhone host{storage};
  Player player{gallery(), host};
};

TEST_F(Shells, TheBotPlaysBehindTheTitleAndEarnsNothing) {
  player.wait(15);
  EXPECT_EQ(player.screen(), Screen::title);
  EXPECT_GT(player.simulator().status().score, 0);
  EXPECT_EQ(player->menu().score, 0);
  EXPECT_TRUE(storage.blocks.empty());
}

TEST_F(Shells, EveryDeviceWorksTheMenusAndIsNamedInThePrompt) {
  const auto arrived_by = [&](std::string_view word) {
    EXPECT_EQ(player.screen(), Screen::scores) << word;
    EXPECT_TRUE(text(player->menu().prompt).contains(word)) << word;
    player.choose("Back");
    player->select(0);
  };
  for (const Key key : {Key::down, Key::s, Key::enter}) player.tap(key);
  arrived_by("Enter");
  player.tap(PadButton::down);
  player->handle({Kind::pad_stick, 0, {0.1F, 0.9F}});
  player->handle({Kind::pad_stick, 0, {0.1F, 1}});
  player.tap(PadButton::south);
  arrived_by("(A)");
  const Vec2 at = player.item("Top ten").area.centre();
  for (const bool down : {true, false})
    player->handle(DeviceEvent::of(MouseButton::left, down, at));
  arrived_by("Click");
  touch(at, at);
  arrived_by("Tap");
}

TEST_F(Shells, AFingerThatSlidesOffAButtonChoosesNothing) {
  touch(player.item("Play").area.centre(), player.item("Settings").area.centre());
  EXPECT_EQ(player.screen(), Screen::title);
}

TEST_F(Shells, ASliderFollowsAFingerAndAHeldKey) {
  player.choose("Settings");
  const Rect track = player.item("Music").track();
  touch(track.corner, track.centre());
  EXPECT_EQ(text(player.item("Music").value), "50%");
  player->handle(DeviceEvent::of(Key::right, true));
  player.wait(1);
  EXPECT_EQ(stored_profile(storage).settings.music_volume, 100);
}

TEST_F(Shells, ATapIsOnePressWhateverTheFrameRate) {
  for (const double period : {1.0 / 240, 1.0 / 15}) {
    player.choose("Play");
    player.frame();
    player.tap(Key::z);
    for (int frame = 0; frame * period < 2; ++frame) player.frame(period);
    EXPECT_EQ(player->menu().score, 10);
    player.tap(Key::g);
    player.wait(1);
  }
}

TEST_F(Shells, LosingFocusOrThePadPausesAndReleases) {
  player.choose("Play");
  for (const Kind loss : {Kind::focus_lost, Kind::pad_lost}) {
    player->handle(DeviceEvent::of(PadButton::right, true));
    player.wait(0.2);
    player->handle({loss});
    const int ticks = player.simulator().ticks();
    const float gun = player.frame().quads()[0].position.x;
    player.wait(1);
    EXPECT_EQ(player.screen(), Screen::paused);
    EXPECT_EQ(player.simulator().ticks(), ticks);
    player.tap(PadButton::south);
    player.wait(2);
    EXPECT_GT(player.simulator().ticks(), ticks);
    EXPECT_NEAR(player.frame().quads()[0].position.x, gun, 0.01F);
    EXPECT_EQ(player->menu().score, 0) << "the button that resumed must not fire";
  }
}

TEST_F(Shells, AHitStopHoldsTheGameAndIsNotMadeUp) {
  player.choose("Play");
  player->theatre().effects().hit_stop(0.5F);
  player.wait(0.4);
  EXPECT_EQ(player.simulator().ticks(), 0);
  player.wait(1.1);
  EXPECT_NEAR(player.simulator().ticks(), 60, 2);
}

TEST_F(Shells, TheButtonInTheCornerPauses) {
  player.choose("Play");
  touch({350, 10}, {350, 10});
  EXPECT_EQ(player.screen(), Screen::paused);
}

TEST_F(Shells, ADragIsDrawnBeforeATickHasTakenIt) {
  player.choose("Play");
  player.frame();
  touch({100, 300}, {107.25F, 300});
  EXPECT_EQ(player.frame(0.001).quads()[0].position.x, 7.25F);
  EXPECT_EQ(player.simulator().ticks(), 0);
}

TEST_F(Shells, KeysAreBoundByPlaceAndLabelledByLayout) {
  player.choose("Settings");
  player.choose("Controls");
  EXPECT_EQ(text(player.item("Fire").value), "W");
  player.choose("Fire");
  player.tap(Key::q);
  player.choose("Fire");
  player.tap(PadButton::north);
  player.choose("Fire");
  player.tap(Key::escape);
  EXPECT_EQ(text(player.item("Fire").value), "A");
  player.wait(0.1);

  Player later{gallery(), host};
  later.choose("Play");
  shoot(later, 3);
  later.tap(Key::q);
  later.wait(0.1);
  later.tap(PadButton::north);
  later.wait(2);
  EXPECT_EQ(later->menu().score, 20);
}

TEST_F(Shells, AScoreEntersTheTableAndOpensAsItsReplay) {
  play_run(player, 3);
  EXPECT_EQ(text(player->menu().note), "New best!");
  const std::uint64_t ending = player.simulator().hash();

  Player later{gallery(), host};
  later.choose("Top ten");
  later.choose("01 30");
  later.wait(3);
  EXPECT_EQ(later.screen(), Screen::watching);
  EXPECT_EQ(later.simulator().hash(), ending);
  later.tap(Key::escape);
  EXPECT_EQ(later.screen(), Screen::scores);
}

TEST_F(Shells, AReplayCanBeSoughtHeldAndHurried) {
  play_run(player, 200);
  player.choose("Watch replay");
  player.choose("Pause");
  player->select(0);
  player.tap(Key::right);
  player.wait(1);
  EXPECT_EQ(player.simulator().ticks(), 300);
  player.choose("1x");
  player.choose("Play");
  player.wait(1);
  EXPECT_NEAR(player.simulator().ticks(), 420, 4);
  touch(player.item("Replay").track().corner, player.item("Replay").track().corner);
  player.frame();
  EXPECT_EQ(player.simulator().ticks(), 0);
}

TEST_F(Shells, NoSparkOutlivesASeekOrARestart) {
  Effects& effects = player->theatre().effects();
  const auto sparks_after = [&](auto jump) {
    effects.burst({.count = 10});
    player.frame();
    EXPECT_EQ(effects.particle_count(), 10);
    jump();
    player.frame();
    return effects.particle_count();
  };
  play_run(player, 20);
  EXPECT_EQ(sparks_after([&] { player.choose("Watch replay"); }), 0);
  player->select(0);
  EXPECT_EQ(sparks_after([&] { player.tap(Key::right); }), 0);
}

TEST_F(Shells, AReplayKeepsItsScoreAfterARetune) {
  play_run(player, 3);
  Node retuned;
  retuned.set("rules", {}).set("points", Node::of_number(7));
  Player later{gallery(), host, {}, retuned};
  later.choose("Top ten");
  later.choose("01");
  later.wait(3);
  EXPECT_EQ(later->menu().score, 30);

  Replay link = player->last_run();
  link.rules.clear();
  EXPECT_TRUE(player->watch(link));
  EXPECT_FALSE(Player(gallery(), host, {}, retuned)->watch({.game = "gallery", .rules_hash = 1}));
  for (int screens = 0; screens < 2; ++screens) later.tap(Key::escape);
  play_run(later, 1);
  EXPECT_EQ(later->menu().score, 7);
}

TEST_F(Shells, AReplayThatDoesNotReproduceIsReportedAndStopped) {
  play_run(player, 3);
  player.choose("Share");
  Replay forged = host.shared.value_or(Replay{});
  forged.score = 1000;
  ASSERT_TRUE(player->watch(forged));
  player.wait(3);
  EXPECT_EQ(player.screen(), Screen::title);
  EXPECT_TRUE(text(player->menu().notice).contains("does not reproduce"));
}

TEST_F(Shells, TheDailyRunHasTheDatesSeedAndOthersAreFresh) {
  play_run(player, 1);
  const std::uint32_t first = player->last_run().setup.seed;
  play_run(player, 1);
  EXPECT_NE(player->last_run().setup.seed, first);
  player.choose("Main menu");
  player.choose("Daily run");
  player.tap(Key::escape);
  player.choose("Restart");
  EXPECT_EQ(player->last_run().setup.seed, host.date);
}

TEST_F(Shells, AButtonPoundedAsTheGameEndsDoesNotRestartIt) {
  player.choose("Play");
  player.tap(Key::g);
  player.wait(0.1);
  player.tap(Key::space);
  EXPECT_EQ(player.screen(), Screen::over);
  player.wait(0.5);
  player.tap(Key::space);
  EXPECT_EQ(player.screen(), Screen::playing);
}

TEST_F(Shells, OnlyStagesThatWereReachedCanBeStartedFrom) {
  EXPECT_EQ(player.find("Start from"), -1);
  play_run(player, 200);
  Player later{gallery(), host};
  later.choose("Start from");
  EXPECT_EQ(later->menu().items.size(), 3);
  later.choose("B");
  EXPECT_EQ(later.simulator().status().stage, 1);
}

TEST_F(Shells, ALowerSpeedSlowsTheClockAndMarksTheScore) {
  player.choose("Settings");
  player->slide(player.find("Game speed"), 0);
  player.choose("Back");
  player.choose("Play");
  shoot(player, 18);
  EXPECT_NEAR(player.simulator().ticks(), 60, 2);
  player.tap(Key::escape);
  player.choose("End run");
  player.wait(1);
  player.choose("Top ten");
  EXPECT_EQ(text(player.item("01").detail), "50% speed");
  SimulatorOf<Gallery> simulator;
  EXPECT_TRUE(verify_replay(player->last_run(), simulator));
}

TEST_F(Shells, RunsOfTheBotOrOfOtherContentLeaveNoTrace) {
  for (const ShellOptions options :
       {ShellOptions{.bot = true}, {.stage = 2}, {.runs_count = false}}) {
    Player other{gallery(), host, options};
    if (other.screen() == Screen::title) other.choose("Play");
    shoot(other, 250);
    other.tap(Key::escape);
    other.choose("End run");
    other->close();
    EXPECT_GT(other->menu().score, 0);
    EXPECT_TRUE(storage.blocks.empty());
  }
}

TEST_F(Shells, APausedOrHiddenGameIdlesUntilSomethingHappens) {
  player.choose("Play");
  player.wait(3);
  EXPECT_FALSE(player->idle());
  player->set_hidden(true);
  EXPECT_TRUE(player->idle());
  player->set_hidden(false);
  EXPECT_EQ(player.screen(), Screen::paused);
  player.wait(1.5);
  EXPECT_TRUE(player->idle());
  player.tap(Key::down);
  EXPECT_FALSE(player->idle());
}

TEST_F(Shells, ASaveThatFailsLateWakesAnIdleGameToTellOfIt) {
  player.choose("Play");
  player.tap(Key::escape);
  player.wait(1.5);
  ASSERT_TRUE(player->idle());
  player->note_failed_save();
  EXPECT_FALSE(player->idle());
  player.frame();
  EXPECT_TRUE(std::string_view{player->menu().notice}.contains("cannot be saved"));
}

TEST_F(Shells, TheRevisionChangesOnlyWithWhatIsShown) {
  const int before = player->menu().revision;
  player.wait(2);
  EXPECT_EQ(player->menu().revision, before);
  player.tap(Key::down);
  EXPECT_EQ(player->menu().revision, before + 1);
  player.choose("Play");
  shoot(player, 1);
  EXPECT_EQ(player->menu().revision, before + 3);
}

TEST_F(Shells, OnlyTheScaleAndReducedMotionCauseABake) {
  const Atlas& atlas = player.frame().atlas();
  play_run(player, 60);
  player.choose("Watch replay");
  player.wait(1);
  player.choose("Back");
  player->set_scale(1);
  player.frame();
  EXPECT_EQ(atlas.version(), 1);
  EXPECT_EQ(player.allocations(), 0);
  player->set_scale(0.5F);
  player.choose("Settings");
  player.frame();
  player.choose("Reduced motion");
  player.wait(1);
  EXPECT_EQ(atlas.version(), 3);
  EXPECT_TRUE(player->theatre().effects().reduced_motion());
}

TEST_F(Shells, LongListsArePagedAndEveryTargetFitsAThumb) {
  Node many;
  many.set("rules", {}).set("stage_count", Node::of_number(25));
  storage.write("profile.save", encode_profile({.furthest_stage = 99}));
  for (const Cartridge& game : {gallery(), cartridge<Shown<Gallery, 640, 360>>()}) {
    Player other{game, host, {}, many};
    for (const std::string_view label :
         {"Settings", "Controls", "Back", "Back", "Start from", "Page", "Page"}) {
      other.choose(label);
      for (const MenuItem& item : other->menu().items) {
        const Rect picture{{}, game.about.size};
        EXPECT_GE(std::min(item.area.size.x, item.area.size.y), 44);
        EXPECT_TRUE(picture.contains(item.area.corner) && picture.contains(item.area.end()));
      }
    }
    other.choose("Y");
    EXPECT_EQ(other.simulator().status().stage, 24);
  }
}

TEST_F(Shells, AGameWithNoBotAndNoStagesWorks) {
  Player plain{cartridge<Shown<GalleryRange, 640, 360>>(), host};
  plain.wait(1);
  play_run(plain, 200);
  plain.choose("Main menu");
  EXPECT_EQ(plain.find("Start from"), -1);
  EXPECT_EQ(text(plain->menu().note), "Best 2,000");
}

}  // namespace
}  // namespace afterglow
