#include "afterglow/inspector/inspector.hpp"

#include "afterglow/core/pool.hpp"
#include "tests/shell/gallery_game.hpp"

namespace afterglow {

/// A run that ends at a score which the rules set.
struct ShortGallery : GalleryRange {
  static Status status(const State& state) {
    return {.score = state.score, .over = state.over || state.score >= 1000};
  }
};

template <template <class> class Field>
struct Disc {
  Field<Vec2> position;
  Field<float> radius;
};

struct Discs {
  int ticks = 0;
  Pool<Disc, 2> discs;
};

namespace {

Node content_with(int points) {
  Node content;
  content.entry("rules").set("points", Node::of_number(points));
  return content;
}

class Inspecting : public testing::Test {
 protected:
  Inspecting() {
    game = Inspector::open(cartridge_, content_with(10), host, {.sound = {.silent = true}}).value();
    wait(1);
    tap(Key::enter);
  }

  void wait(int frames) {
    for (; frames > 0; --frames) {
      game->frame(now_ += 1.0 / 60);
      if (std::exchange(host.saving_scheduled, false)) game->shell().write_saves();
      hashes[simulator().ticks()] = simulator().hash();
    }
  }

  void tap(Key key) {
    game->handle(DeviceEvent::of(key, true));
    game->handle(DeviceEvent::of(key, false));
  }

  void shoot(int shots) {
    for (; shots > 0; --shots) {
      tap(Key::z);
      wait(3);
    }
    wait(70);
  }

  void give_up() {
    tap(Key::g);
    wait(40);
    ASSERT_EQ(game->shell().menu().screen, Screen::over);
  }

  void reload(int points) { game = game->reloaded(content_with(points)).value(); }
  Simulator& simulator() { return game->shell().theatre().simulator(); }
  int scores() { return stored_profile(storage).scores.size(); }

  void expect_last_run_verifies(int points) {
    const auto fresh = cartridge_.load_rules(content_with(points)["rules"]).value();
    EXPECT_TRUE(verify_replay(game->shell().last_run(), *fresh));
    EXPECT_EQ(fresh->hash(), simulator().hash());
  }

  MemoryStorage storage;
  MemoryHost host{storage};
  std::unique_ptr<Inspector> game;
  std::array<std::uint64_t, 2000> hashes{};  ///< By tick, as last seen.

 private:
  Cartridge cartridge_ = cartridge<Shown<ShortGallery, 360, 640>>();
  double now_ = 0;
};

TEST_F(Inspecting, HoldsAndStepsOneTickAtATime) {
  shoot(2);
  tap(Key::f3);
  tap(Key::f5);
  const int held_at = simulator().ticks();
  wait(30);
  EXPECT_EQ(simulator().ticks(), held_at);
  tap(Key::f7);
  wait(30);
  EXPECT_EQ(simulator().ticks(), held_at + 1);
  tap(Key::f5);
  wait(30);
  EXPECT_GT(simulator().ticks(), held_at + 20);
  expect_last_run_verifies(10);
}

TEST_F(Inspecting, ItsKeysDoNothingWhileItIsClosed) {
  tap(Key::f5);
  tap(Key::f6);
  wait(30);
  EXPECT_GT(simulator().ticks(), 20);
}

TEST_F(Inspecting, StepsBackAndForthThroughTheSameStates) {
  shoot(30);
  const auto first_seen = hashes;
  const int end = simulator().ticks();
  tap(Key::f3);
  for (int back = 1; back <= 140; ++back) {
    tap(Key::f6);
    ASSERT_EQ(simulator().ticks(), end - back);
    ASSERT_EQ(simulator().hash(), first_seen[end - back]);
  }
  for (int on = 0; on < 142; ++on) tap(Key::f7);
  EXPECT_EQ(simulator().ticks(), end + 2);
  expect_last_run_verifies(10);
}

TEST_F(Inspecting, WindsWhileAKeyIsDownAndScrubsWithTheMouse) {
  shoot(40);
  const int end = simulator().ticks();
  tap(Key::f3);
  game->handle(DeviceEvent::of(Key::f6, true));
  wait(90);
  game->handle(DeviceEvent::of(Key::f6, false));
  EXPECT_LT(simulator().ticks(), end - 30);

  game->handle(DeviceEvent::of(MouseButton::left, true, {180, 604}));
  wait(1);
  EXPECT_NEAR(simulator().ticks(), end / 2.0, 1);
  game->handle(DeviceEvent::of(MouseButton::left, false, {500, 0}));
  wait(1);
  EXPECT_EQ(simulator().ticks(), end);
}

TEST_F(Inspecting, PlayGoesOnFromBeforeAGameOverButDoesNotCount) {
  shoot(3);
  give_up();
  ASSERT_EQ(scores(), 1);
  tap(Key::f3);
  tap(Key::f6);
  tap(Key::f3);
  shoot(2);
  give_up();
  EXPECT_EQ(simulator().status().score, 50);
  EXPECT_EQ(scores(), 1);
  expect_last_run_verifies(10);
}

TEST_F(Inspecting, LookingAloneLetsARunCountAndAllocatesNothing) {
  tap(Key::f3);
  wait(1);
  const AllocationCounter counter;
  shoot(3);
  EXPECT_EQ(counter.count(), 0);
  give_up();
  EXPECT_EQ(scores(), 1);
}

TEST_F(Inspecting, AWatchedReplayGoesOnFromWhereItWasLeft) {
  shoot(3);
  give_up();
  ASSERT_TRUE(game->shell().watch(game->shell().last_run()));
  wait(30);
  tap(Key::f3);
  for (int back = 0; back < 20; ++back) tap(Key::f6);
  tap(Key::f3);
  EXPECT_LT(simulator().ticks(), 12);
  wait(200);
  EXPECT_EQ(game->shell().menu().screen, Screen::watching);
  EXPECT_EQ(simulator().status().score, 30);
}

TEST_F(Inspecting, AReloadPlaysTheSameInputsToTheSameTickAndDoesNotCount) {
  shoot(3);
  const int tick = simulator().ticks();
  reload(25);
  EXPECT_EQ(simulator().ticks(), tick);
  EXPECT_EQ(simulator().status().score, 75);
  shoot(1);
  give_up();
  EXPECT_EQ(simulator().status().score, 100);
  EXPECT_EQ(scores(), 0);
  expect_last_run_verifies(25);
}

TEST_F(Inspecting, BadContentChangesNothing) {
  shoot(3);
  Node content;
  content.entry("rules").set("pionts", Node::of_number(5));
  const auto reloaded = game->reloaded(content);
  ASSERT_FALSE(reloaded);
  EXPECT_NE(reloaded.error().message.find("pionts"), std::string::npos);
  shoot(1);
  give_up();
  EXPECT_EQ(simulator().status().score, 40);
  EXPECT_EQ(scores(), 1);
}

TEST_F(Inspecting, InputsOutlastRulesThatEndTheRunEarly) {
  shoot(3);
  const int tick = simulator().ticks();
  reload(1000);
  wait(5);
  ASSERT_LT(simulator().ticks(), tick);
  reload(20);
  EXPECT_EQ(simulator().ticks(), tick);
  EXPECT_EQ(simulator().status().score, 60);
}

TEST_F(Inspecting, AReloadKeepsAPauseOrAHeldPlace) {
  shoot(3);
  const int end = simulator().ticks();
  tap(Key::escape);
  reload(20);
  wait(60);
  EXPECT_EQ(simulator().ticks(), end);

  tap(Key::f3);
  tap(Key::f6);
  reload(30);
  wait(60);
  EXPECT_EQ(game->timeline().position(), end - 1);
  EXPECT_EQ(game->timeline().length(), end);
}

TEST(Inspection, FindsPoolsAndTheirCirclesByReflection) {
  struct : Inspection {
    void pool(const PoolUse& use) override { pools.push_back(use); }
    void line(Vec2 from, Vec2 /*to*/) override { corners.push_back(from); }
    std::vector<PoolUse> pools;
    std::vector<Vec2> corners;
  } seen;
  Discs state;
  for (int disc = 0; disc < 3; ++disc) state.discs.spawn({{5, 6}, 9});
  inspect_pools(state, seen);

  ASSERT_EQ(seen.pools.size(), 1U);
  const auto [name, size, capacity, refusals] = seen.pools[0];
  EXPECT_EQ(std::tuple(name, size, capacity, refusals), std::tuple("discs", 2, 2, 1));
  ASSERT_GT(seen.corners.size(), 12U);
  for (const Vec2 corner : seen.corners) EXPECT_NEAR(distance(corner, {5, 6}), 9, 0.01);
}

}  // namespace
}  // namespace afterglow
