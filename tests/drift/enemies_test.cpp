#include <gtest/gtest.h>

#include "tests/drift/arena.hpp"

namespace afterglow::drift {
namespace {

TEST(Lance, StrikesEachEnemyInAColumnOnce) {
  Arena arena;
  for (const float y : {150.0F, 250.0F, 350.0F}) arena.enemy("gunship", {180, y}).reload = unarmed;
  const int health = arena.state.enemies[0].health;
  arena.arm(Weapon::lance, 1);
  arena.run(1);
  arena.ship.reload = 1000;
  arena.run(40);
  for (const auto enemy : arena.state.enemies) {
    EXPECT_EQ(enemy.health, health - arena.rules.weapons[Weapon::lance].levels[0].damage);
  }
}

TEST(Homing, FindsAnEnemyThatBoltsMiss) {
  for (const Weapon weapon : {Weapon::bolt, Weapon::homing}) {
    Arena arena;
    arena.enemy("drone", {30, 200});
    arena.arm(weapon, 1);
    arena.run(120);
    EXPECT_EQ(arena.state.enemies.empty(), weapon == Weapon::homing);
  }
}

TEST(Shield, StopsBoltsFromTheFrontButNotTheFlank) {
  for (const float angle : {pi / 2, 0.0F}) {
    Arena arena;
    arena.enemy("bulwark", {180, 400}).angle = angle;
    arena.arm(Weapon::bolt, 1);
    arena.run(20);
    EXPECT_EQ(arena.seen[Happening::struck] > 0, angle == 0);
    EXPECT_EQ(arena.seen[Happening::deflected] > 0, angle != 0);
  }
}

TEST(Rock, BlocksFireBothWaysAndSplits) {
  Arena arena;
  arena.enemy("boulder", {180, 300});
  arena.enemy("drone", {180, 100});
  arena.bullet({180, 200}, {0, 4});
  arena.arm(Weapon::lance, 1);
  while (arena.seen[Happening::killed] == 0) arena.run(1);
  EXPECT_TRUE(arena.state.bullets.empty());
  ASSERT_EQ(arena.state.enemies.size(), 3);
  EXPECT_EQ(arena.state.enemies[0].kind, arena.rules.enemies.find("drone"));
  EXPECT_EQ(arena.state.enemies[2].kind, arena.rules.enemies.find("rock"));
}

TEST(Guns, HoldFireOffTheScreenAndBesideTheShip) {
  const auto fires_from = [](Vec2 at) {
    Arena arena;
    arena.enemy("scout", at);
    arena.run(100);
    return arena.seen[Happening::enemy_fired] > 0;
  };
  EXPECT_TRUE(fires_from({180, 450}));
  EXPECT_FALSE(fires_from({180, 470}));
  EXPECT_FALSE(fires_from({180, -5}));
}

TEST(Guns, AnnounceEveryBigAttackHalfASecondAhead) {
  const Rules& rules = shipped_rules();
  for (const std::string& name : rules.enemies.names) {
    const auto& gun = rules.enemies[rules.enemies.find(name)].gun;
    if (!gun) continue;
    Arena arena;
    arena.rules.enemies.entries[rules.enemies.find(name).index].parts.clear();
    const auto enemy = arena.enemy(name, {180, 100});
    enemy.reload = gun->delay;
    arena.ship.safety = 10'000;
    int notice = 0;
    for (; enemy.reload != firing && arena.seen[Happening::enemy_fired] == 0; arena.run(1)) {
      notice += arena.seen[Happening::charging] > 0 ? 1 : 0;
    }
    while (enemy.reload == firing) arena.run(1);
    // The lesson in grazing is a slow stream, straight down.
    if (arena.state.bullets.size() > 8 && name != "tutor") {
      EXPECT_GE(notice, 30) << name;
    }
  }
}

TEST(Well, BendsABulletWithoutSlowingIt) {
  Arena arena;
  arena.enemy("well", {180, 200});
  arena.bullet({110, 120}, {0, 3});
  arena.run(40);
  EXPECT_GT(arena.state.bullets[0].velocity.x, 0.5F);
  EXPECT_NEAR(length(arena.state.bullets[0].velocity), 3, 0.01);
}

TEST(Singularity, HoldsItsBulletsInOrbitAndThenLetsGo) {
  Arena arena;
  arena.ship.safety = 10'000;
  const Vec2 centre{180, 200};
  arena.enemy("singularity_1", centre);
  const auto furthest_petal = [&] {
    float furthest = 0;
    for (const auto bullet : arena.state.bullets) {
      if (bullet.shape == Shape::petal)
        furthest = std::max(furthest, distance(bullet.position, centre));
    }
    return furthest;
  };
  while (arena.seen[Happening::released] == 0) {
    arena.run(1);
    ASSERT_LT(furthest_petal(), 150);
  }
  arena.run(90);
  EXPECT_GT(furthest_petal(), 200);
}

TEST(Leviathan, IsHurtOnlyOnceEveryJointIsGone) {
  Arena arena{{.stage = 7}};
  arena.ship.safety = 10'000;
  arena.ship.reload = arena.ship.wingman_reload = 10'000;
  arena.run(500);
  while (arena.state.enemies.size() > 1) {
    EXPECT_FALSE(arena.state.enemies[0].exposed);
    damage_enemy(arena.world(), arena.state.enemies[1], 100'000);
    arena.run(2);
  }
  EXPECT_TRUE(arena.state.enemies[0].exposed);
}

TEST(Formation, PaysItsBonusOnlyIfNoneEscapes) {
  for (const int spared : {0, 1}) {
    Arena arena;
    arena.ship.safety = 10'000;
    launch_sortie(arena.state, arena.rules.formations.find("file"));
    while (!arena.state.sorties.empty()) {
      arena.run(1);
      for (int index = spared; index < arena.state.enemies.size(); ++index) {
        damage_enemy(arena.world(), arena.state.enemies[index], 100);
      }
    }
    EXPECT_EQ(arena.seen[Happening::formation_cleared], 1 - spared);
  }
}

}  // namespace
}  // namespace afterglow::drift
