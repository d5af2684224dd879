// The campaign as a whole: hard enough, fair, and never dull.
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "games/drift/bot.hpp"
#include "tests/drift/arena.hpp"

namespace afterglow::drift {
namespace {

constexpr int sectors = 5;

struct Record {
  int won = 0;
  int shortest_win = INT32_MAX;
  int longest_lull = 0;
  float fastest_move = 0;
  std::string violation;
  std::array<int, sectors> visits{}, hits{}, clears{}, ticks_to_clear{};
};

void play(std::uint32_t seed, Record& record) {
  Arena arena{{.seed = seed}};
  const auto bot = std::make_unique<Bot>(seed);
  const State& state = arena.state;
  int lull = 0;
  while (!arena.status().over && !arena.status().won) {
    const int sector = state.campaign.sector;
    const int start = state.tick;
    const int hits = state.tally.hits;
    while (!arena.status().over && !arena.status().won && state.campaign.sector == sector) {
      arena.run(1, bot->play(state, arena.rules));
      const bool target = std::ranges::contains(state.enemies.columns().exposed, true);
      lull = state.campaign.act == Act::waves && !target ? lull + 1 : 0;
      record.longest_lull = std::max(record.longest_lull, lull);
      record.fastest_move = std::max(record.fastest_move, length(state.ship.velocity));
      if (record.violation.empty())
        record.violation = DriftSimulation::violation(state, arena.rules);
    }
    ++record.visits.at(sector);
    record.hits[sector] += state.tally.hits - hits;
    if (arena.status().over) return;
    ++record.clears[sector];
    record.ticks_to_clear[sector] += state.tick - start;
  }
  ++record.won;
  record.shortest_win = std::min(record.shortest_win, state.tick);
}

constexpr int campaigns = 100;

const Record& record() {
  static const Record all = [] {
    Record sum;
    for (std::uint32_t seed = 0; seed < campaigns; ++seed) play(7000 + seed, sum);
    return sum;
  }();
  return all;
}

TEST(Balance, IsMostlyWonByABotWithAPersonsLimits) {
  EXPECT_GT(record().won, campaigns / 2);
  EXPECT_LE(record().fastest_move * 60, 400);
  EXPECT_EQ(record().violation, "");
}

TEST(Balance, LastsOverTenMinutesInSectorsOfTwoToThree) {
  EXPECT_GT(record().shortest_win, 10 * 3600);
  for (int sector = 0; sector < sectors; ++sector) {
    EXPECT_NEAR(record().ticks_to_clear[sector] / 3600.0 / record().clears[sector], 2.5, 0.5)
        << sector;
  }
}

TEST(Balance, HitsTheBotMoreInEachSector) {
  const auto mean = [](int sector) {
    return 1.0 * record().hits[sector] / record().visits[sector];
  };
  for (int sector = 1; sector < sectors; ++sector)
    EXPECT_GT(mean(sector), mean(sector - 1)) << sector;
}

TEST(Balance, NeverLeavesThreeSecondsOfAWaveWithoutATarget) {
  EXPECT_LT(record().longest_lull, 180);
}

TEST(Campaign, KillsAStillShipInTheFirstSectorAndASweepingOneByTheSecond) {
  for (std::uint32_t seed = 1; seed <= 10; ++seed) {
    for (const float speed : {0.0F, 1.5F, 3.0F, 5.0F}) {
      Arena arena{{.seed = seed}};
      float side = 1;
      while (!arena.status().over && arena.state.campaign.sector < 2) {
        if ((arena.ship.position.x - 180) * side > 140) side = -side;
        arena.run(1, drag({speed * side, 0}));
      }
      EXPECT_LE(arena.state.campaign.sector, speed == 0 ? 0 : 1) << seed << " at " << speed;
    }
  }
}

TEST(Campaign, UsesNoFormationMoreThanTwiceInASector) {
  for (const Sector& sector : shipped_rules().sectors) {
    std::map<int, int> uses;
    for (const Wave& wave : sector.waves) EXPECT_LE(++uses[wave.formation.index], 2) << sector.name;
  }
}

TEST(Campaign, GoesOnFromTheEndingToAHarderLoop) {
  Arena arena{{.stage = 9}};
  const int drone_health = arena.rules.enemies[arena.rules.enemies.find("drone")].health;
  arena.ship.safety = 36'000;
  while (!arena.status().won) {
    for (auto enemy : arena.state.enemies) damage_enemy(arena.world(), enemy, 100);
    arena.run(1);
  }
  EXPECT_EQ(arena.seen[Happening::phase_broken], 2);
  while (arena.state.enemies.empty()) arena.run(1);
  EXPECT_EQ(arena.status().stage, 0);
  EXPECT_GT(rank(arena.state, arena.rules), 0.4F);
  EXPECT_GT(arena.state.enemies[0].health, drone_health);
}

/// Ticks for the bot to destroy one formation, with five seconds more for each that gets away.
int ticks_to_clear(int sector, Ref<Formation> formation, Weapon weapon, std::uint32_t seed) {
  Arena arena{{.seed = seed, .stage = 2 * sector}};
  arena.rules.sectors[sector].waves = {{.formation = formation}};
  arena.rules.pacing.arrival = 0;
  arena.rules.ship.levels_lost = 0;
  arena.ship.bombs = 0;
  arena.arm(weapon, 3);
  const auto bot = std::make_unique<Bot>(seed);
  int escaped = 0;
  while (arena.state.campaign.act != Act::warning) {
    arena.ship.hull = 3;
    std::vector<Id> before;
    before.reserve(arena.state.enemies.size());
    for (int index = 0; index < arena.state.enemies.size(); ++index) {
      before.push_back(arena.state.enemies.id_of(index));
    }
    arena.run(1, bot->play(arena.state, arena.rules));
    for (const Id id : before) escaped += arena.state.enemies.find(id) ? 0 : 1;
  }
  return arena.state.tick + 300 * std::max(0, escaped - arena.seen[Happening::killed]);
}

TEST(Balance, EachWeaponClearsSomeWaveFastest) {
  std::set<Weapon> winners;
  for (int sector = 0; sector < sectors; ++sector) {
    for (const Wave& wave : shipped_rules().sectors[sector].waves) {
      std::map<int, Weapon> by_time;
      for (const Weapon weapon : {Weapon::bolt, Weapon::spread, Weapon::lance, Weapon::homing}) {
        int ticks = 0;
        for (std::uint32_t seed = 1; seed <= 3; ++seed)
          ticks += ticks_to_clear(sector, wave.formation, weapon, seed);
        by_time[ticks] = weapon;
      }
      // By a margin that luck does not explain.
      if (by_time.size() == 4 &&
          by_time.begin()->first * 1.05 < std::next(by_time.begin())->first) {
        winners.insert(by_time.begin()->second);
      }
    }
  }
  EXPECT_EQ(winners, (std::set{Weapon::bolt, Weapon::spread, Weapon::lance, Weapon::homing}));
}

}  // namespace
}  // namespace afterglow::drift
