#include <gtest/gtest.h>

#include "tests/drift/arena.hpp"

namespace afterglow::drift {
namespace {

Input bomb() {
  Input input;
  input.press(Button::bomb);
  return input;
}

TEST(Ship, FollowsADragExactlyAndStopsWithIt) {
  Arena arena;
  const Vec2 start = arena.ship.position;
  arena.run(1, drag({-30.5F, 12}));
  arena.run(10);
  EXPECT_EQ(arena.ship.position, start + (Vec2{-30.5F, 12}));
  arena.run(1, drag({9000, 9000}));
  EXPECT_EQ(arena.ship.position, ship_bounds(arena.rules).end());
}

TEST(Ship, IsSlowedByFocus) {
  Arena arena;
  Input input;
  input.set_stick({1, 0});
  arena.run(1, input);
  EXPECT_NEAR(arena.ship.velocity.x, arena.rules.ship.speed, 1e-3);
  input.hold(Button::focus);
  arena.run(1, input);
  EXPECT_NEAR(arena.ship.velocity.x, arena.rules.ship.focus_speed, 1e-3);
}

TEST(Ship, LosesOneHullToAHitAndIsThenSafeForTwoSeconds) {
  Arena arena;
  const auto pelt = [&](int ticks) {
    for (; ticks > 0; --ticks) {
      arena.bullet(arena.ship.position, {0, 9});
      arena.run(1);
    }
  };
  pelt(9);
  EXPECT_EQ(arena.ship.hull, 2);
  pelt(120);
  EXPECT_EQ(arena.ship.hull, 2);
  pelt(9);
  EXPECT_EQ(arena.ship.hull, 1);
  pelt(400);
  EXPECT_TRUE(arena.status().over);
}

TEST(Ship, CannotBeDraggedThroughABulletOrABeam) {
  Arena bullets;
  bullets.bullet(bullets.ship.position + Vec2{60, 0}, {});
  bullets.run(1, drag({120, 0}));
  EXPECT_EQ(bullets.seen[Happening::hit], 1);

  for (const float x : {180.0F, 330.0F}) {
    Arena beams;
    beams.enemy("pylon", {100, 400});
    beams.enemy("pylon", {260, 400}, beams.state.enemies.id_of(0));
    beams.ship.position.x = x;
    beams.run(100);
    beams.run(1, drag({0, -300}));
    EXPECT_EQ(beams.seen[Happening::hit], x < 260 ? 1 : 0);
  }
}

TEST(Bomb, CancelsAHitWithinEightTicksAndNoLater) {
  for (const int delay : {8, 9}) {
    Arena arena;
    arena.bullet(arena.ship.position, {});
    arena.run(delay);
    arena.run(1, bomb());
    arena.run(20);
    EXPECT_EQ(arena.ship.hull, delay == 8 ? 3 : 2);
  }
}

TEST(Bomb, TurnsBulletsIntoScoreUntilThereAreNoneLeft) {
  Arena arena;
  for (int bombs = 2; bombs >= 0; --bombs) {
    for (int index = 0; index < 5; ++index) arena.bullet({50, 50}, {});
    const auto before = arena.status().score;
    arena.run(1, bomb());
    EXPECT_EQ(arena.state.bullets.size(), bombs > 0 ? 0 : 5);
    EXPECT_EQ(arena.status().score - before, bombs > 0 ? 5 * arena.rules.score.bullet : 0);
    arena.run(60);
  }
}

TEST(Overdrive, IsChargedOnceByEachGrazeAndDoublesEveryGun) {
  Arena arena;
  arena.ship.wingmen = 2;
  const auto shots_in_flight = [&] {
    arena.state.shots.clear();
    arena.arm(Weapon::bolt, 1);
    arena.run(30);
    return arena.state.shots.size();
  };
  const int usual = shots_in_flight();
  for (int graze = 0; graze < arena.rules.overdrive.grazes; ++graze) {
    EXPECT_EQ(arena.ship.overdrive, 0);
    arena.bullet(arena.ship.position + Vec2{14, 0}, {});
    arena.run(5);
  }
  EXPECT_EQ(arena.ship.hull, 3);
  EXPECT_NEAR(shots_in_flight(), 2 * usual, 4);
}

TEST(Capsules, GiveWhatTheyShowAndPointsOnceThatIsFull) {
  Arena arena;
  const auto collect = [&](Gift gift, int age = 0) {
    arena.state.capsules.spawn({.position = arena.ship.position, .gift = gift, .age = age});
    arena.run(1);
  };
  collect(Gift::weapon, 2 * arena.rules.capsules.weapon_ticks);
  EXPECT_EQ(arena.ship.weapon, Weapon::lance);
  EXPECT_EQ(arena.ship.level, 2);
  collect(Gift::hull);
  collect(Gift::bomb);
  EXPECT_EQ(arena.ship.hull, 4);
  EXPECT_EQ(arena.ship.bombs, 3);
  for (int time = 0; time < 3; ++time) collect(Gift::wingman);
  EXPECT_EQ(arena.ship.wingmen, 2);
  EXPECT_EQ(arena.status().score, arena.rules.score.capsule);
}

TEST(Chain, MultipliesKillsAndBreaksOnAHitOrALull) {
  for (const bool by_hit : {true, false}) {
    Arena arena;
    arena.state.tally.chain = 2 * arena.rules.score.kills_per_step;
    arena.enemy("drone", {20, 100});
    arena.enemy("drone", {180, 400});
    arena.arm(Weapon::bolt, 1);
    arena.run(20);
    EXPECT_EQ(arena.status().score, 300);
    if (by_hit) arena.bullet(arena.ship.position, {});
    arena.run(by_hit ? 10 : arena.rules.score.chain_ticks.value);
    EXPECT_EQ(multiplier(arena.state, arena.rules), 1);
  }
}

}  // namespace
}  // namespace afterglow::drift
