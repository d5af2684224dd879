#include <set>

#include "tests/starfighter/range.hpp"

namespace afterglow::starfighter {
namespace {

TEST_F(FiringRange, DiagonalFlightIsNoFaster) {
  for (const Vec2 keys : {Vec2{1, 0}, Vec2{1, 1}, Vec2{0, -1}}) {
    const Vec2 from = ship.position;
    Input input;
    input.set_stick(keys);
    run(20, input);
    EXPECT_NEAR(distance(from, ship.position), 20 * rules.ship.speeds[0], 0.3F);
  }
}

TEST_F(FiringRange, ALongDragIsFlownInFullOverSeveralTicks) {
  Input input;
  input.set_pointer({60, -40});
  run(1, input);
  EXPECT_LT(distance(ship.position, rules.ship.start), 10);
  run(20);
  EXPECT_LT(distance(ship.position, rules.ship.start + Vec2{60, -40}), 0.01F);
}

TEST_F(FiringRange, NeitherHoldingNorHammeringFiresMoreThanOnceIn150Milliseconds) {
  run(3 * ticks_per_second, pressing(Button::fire));
  EXPECT_EQ(seen[Happening::fired], 20);
  for (int tap = 0; tap < 3 * ticks_per_second / 2; ++tap) {
    run(1, pressing(Button::fire));
    run(1);
  }
  EXPECT_LE(seen[Happening::fired], 40);
}

TEST_F(FiringRange, PickupsRaiseTheWeaponThroughSixLevelsAndThenPayPoints) {
  for (const int shots : {1, 2, 2, 3, 4, 3}) {
    EXPECT_EQ(state.score, 0);
    run(1, pressing(Button::fire));
    EXPECT_EQ(state.shots.size(), shots);
    state.pickups.spawn({.position = ship.position, .gift = Gift::weapon});
    run(80);
  }
  EXPECT_EQ(ship.weapon, weapon_levels);
  EXPECT_EQ(state.score, rules.score.spare_gift);
}

TEST_F(FiringRange, AWavingShotHitsWhereItIsAndNotOnItsLine) {
  ship.weapon = weapon_levels;
  rules.weapon.levels.back().assign({{.round = Round::wave, .damage = 99, .swing = 28}});
  const float crest = ship.position.x + rules.weapon.muzzle +
                      rules.weapon.speed * static_cast<float>(rules.weapon.swing_ticks) / 4;
  const Id on_line = enemy("pebble", {crest, ship.position.y});
  const Id on_wave = enemy("pebble", {crest, ship.position.y + 28});
  run(1, pressing(Button::fire));
  run(20);
  EXPECT_TRUE(state.enemies.find(on_line));
  EXPECT_FALSE(state.enemies.find(on_wave));
}

TEST_F(FiringRange, ABulletThatWouldHitTheBodyPassesTheTipOfTheNose) {
  state.bullets.spawn({.position = ship.position + Vec2{11, -4}});
  run(5);
  EXPECT_EQ(seen[Happening::wrecked], 0);
  state.bullets[0].velocity = {-1, 0};
  run(12);
  EXPECT_EQ(seen[Happening::wrecked], 1);
}

TEST_F(FiringRange, AWreckCostsAShipAndALevelThatDriftsBackIn) {
  ship.weapon = 4;
  state.multiplier = 5;
  enemy("tower", ship.position);
  run(rules.ship.absence + rules.ship.safety - 1);
  EXPECT_EQ(ship.lives, rules.ship.lives - 1);
  EXPECT_EQ(ship.weapon, 3);
  EXPECT_EQ(state.multiplier, 1);
  EXPECT_EQ(state.pickups.size(), 1);
  run(1000);
  EXPECT_TRUE(StarFighter::status(state).over);
}

TEST_F(FiringRange, ANewShipIsNotDrawnAsAStreakFromTheWreck) {
  Input rising;
  rising.set_stick({0, -1});
  run(10, rising);
  enemy("tower", ship.position);
  run(1, rising);
  ASSERT_FALSE(ship.is_flying());
  while (!ship.is_flying()) run(1, rising);
  EXPECT_EQ(between_ticks(ship.position, ship.velocity, 0), rules.ship.start);
}

TEST_F(FiringRange, ABombClearsBulletsAndSmallEnemiesButNotArmour) {
  state.bullets.spawn({.position = {300, 40}});
  enemy("hornet", {400, 40});
  const Id tower = enemy("tower", {300, 200});
  run(2, pressing(Button::bomb));
  EXPECT_TRUE(state.bullets.empty());
  EXPECT_EQ(state.enemies.size(), 1);
  EXPECT_TRUE(state.enemies.find(tower));
  EXPECT_EQ(ship.bombs, rules.bomb.start - 1);
}

TEST_F(FiringRange, SixKindsAimAtTheShipFromAboveAndBelow) {
  ship.safety = 100'000;
  for (const char* kind : {"wasp", "rotor", "hornet", "turret", "mine", "gunship"}) {
    rules.enemies.entries[rules.enemies.find(kind).index].armed = 1;
    for (const Vec2 at : {Vec2{400, 30}, Vec2{200, 230}}) {
      state.enemies.clear();
      state.bullets.clear();
      enemy(kind, at);
      for (int tick = 0; tick < 400 && state.bullets.empty(); ++tick) run(1);
      float best = 0;
      for (const auto bullet : state.bullets) {
        best = std::max(
            best, dot(normalised(bullet.velocity), normalised(ship.position - bullet.position)));
      }
      EXPECT_GT(best, 0.9999F) << kind;
    }
  }
}

TEST_F(FiringRange, NothingFiresFromOffTheScreenOrFromBesideTheShip) {
  enemy("turret", {field.size.x + 20, 100});
  enemy("turret", ship.position + Vec2{40, 0});
  run(600);
  EXPECT_EQ(seen[Happening::enemy_fired], 0);
}

TEST_F(FiringRange, ABossIsShutUntilItsGunsAreGone) {
  ship.safety = 100'000;
  enemy("core", {300, ship.position.y});
  const auto core = state.enemies[0];
  const int whole = core.health;
  run(100, pressing(Button::fire));
  EXPECT_EQ(core.health, whole);
  for (auto part : state.enemies) {
    if (part.kind == rules.enemies.find("cannon")) part.health = 0;
  }
  run(100, pressing(Button::fire));
  EXPECT_LT(core.health, whole);
}

TEST(Campaign, TheBotReachesTheEndingPastEveryKindWithoutBreakingARuleOrAllocating) {
  Show show{{}};
  std::set<int> kinds;
  int wins = 0;
  for (std::uint32_t seed = 1; seed <= 10; ++seed) {
    show.game->start({.seed = seed});
    while (!StarFighter::status(show.state).over) {
      show.game->tick(show.game->ask_bot());
      ASSERT_EQ(StarFighter::violation(show.state, show.rules), "") << seed;
      ASSERT_LT(show.state.tick, 10 * 60 * ticks_per_second) << seed;
      for (const auto kind : show.state.enemies.columns().kind) kinds.insert(kind.index);
    }
    wins += show.state.scroller.won ? 1 : 0;
  }
  EXPECT_GE(wins, 8);
  EXPECT_EQ(std::ssize(kinds), show.rules.enemies.size());
  EXPECT_EQ(show.game->allocations(), 0);
}

TEST(Campaign, HoldingFireWithoutMovingLosesInTheFirstStage) {
  Show show{{.seed = 1}};
  Input input;
  input.hold(Button::fire);
  show.game->play(10 * 60 * ticks_per_second, [&] { return input; }, [] {});
  EXPECT_TRUE(StarFighter::status(show.state).over);
  EXPECT_EQ(show.state.scroller.stage, 0);
}

}  // namespace
}  // namespace afterglow::starfighter
