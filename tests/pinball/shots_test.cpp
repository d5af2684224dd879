// Everything on a table can be reached, by the flippers and the plunger alone.
#include "games/pinball/bot.hpp"
#include "tests/pinball/machine.hpp"

namespace afterglow::pinball {
namespace {

std::uint32_t every_piece(const Shot& shot) { return (1U << pieces_of(shot)) - 1; }

/// Plays on until `progress` reaches `goal`, without losing the ball. Like a player who may take
/// back a bad shot, it lets the bot try again from the last success, or failing that an earlier
/// one.
bool play_to(Machine& machine, int goal, auto progress) {
  std::vector successes{machine};
  for (std::uint32_t attempt = 1; attempt < 20'000; ++attempt) {
    machine = successes.back();
    const int before = progress(machine);
    if (before >= goal) return true;
    Bot bot{attempt};
    for (int tick = 0; tick < ticks_in(20) && progress(machine) == before; ++tick) {
      machine.run(1, bot.play(machine.state, shipped_rules()));
      if (machine.state.phase != Phase::play) break;
    }
    if (progress(machine) > before) {
      successes.push_back(machine);
    } else if (attempt % 40 == 0) {
      successes.resize(std::max<int>(1, std::ssize(successes) - attempt / 40 % 5));
    }
  }
  return false;
}

TEST_P(EachTable, EveryArrowAndTargetIsADirectShotFromACradle) {
  const Table& table = shipped_rules().tables[{GetParam()}];
  std::vector<int> timings(table.shots.size());
  std::vector<std::uint32_t> hit(table.shots.size());
  for (const Side side : {Side::left, Side::right}) {
    Machine rolling{GetParam()};
    rolling.cradle(side);
    for (; rolling.ball_seen_from(side).x < 34; rolling.run(1)) {
      Machine machine = rolling;
      machine.run(12, holding(side));
      // Only a ramp counts on the way down.
      machine.run_until(3, {}, [&] {
        return machine.ball().velocity.y > 0 && machine.ball().layers == playfield_layer;
      });
      for (int shot = 0; shot < std::ssize(table.shots); ++shot) {
        hit[shot] |= machine.pieces_hit[shot];
        timings[shot] += machine.made(shot) || machine.pieces_hit[shot] != 0 ? 1 : 0;
      }
    }
  }
  for (int index = 0; const Shot& shot : table.shots) {
    if (shot.kind != Kind::lanes) {
      EXPECT_GE(timings[index], shot.lamp ? 3 : 1) << shot.name;
    }
    if (shot.kind == Kind::targets || shot.kind == Kind::drops) {
      EXPECT_EQ(hit[index], every_piece(shot)) << shot.name;
    }
    ++index;
  }
}

TEST_P(EachTable, SomePullOfThePlungerMakesTheSkillShotInEachLane) {
  const Table& table = shipped_rules().tables[{GetParam()}];
  for (int lane = 0; lane < pieces_of(*std::ranges::find(table.shots, true, &Shot::skill));
       ++lane) {
    int pulls = 0;
    for (int pull = 1; pull < tick_rate; ++pull) {
      Machine machine{GetParam()};
      machine.state.turn.skill_lane = lane;
      machine.plunge(pull);
      machine.run_until(4, {}, [&] { return machine.state.turn.begun; });
      pulls += machine.seen[Happening::skill_shot];
    }
    EXPECT_GE(pulls, 3) << "lane " << lane;
    EXPECT_LT(pulls, 70) << "lane " << lane;
  }
}

TEST_P(EachTable, EveryShotCanBeMadeWithOneBall) {
  Machine machine{GetParam()};
  EXPECT_TRUE(play_to(machine, static_cast<int>(machine.table().shots.size()),
                      [](const Machine& now) { return std::popcount(now.shots_made); }));
}

TEST_P(EachTable, EveryMissionCanBeDoneWithOneBall) {
  Machine machine{GetParam()};
  const int missions = static_cast<int>(machine.table().missions.size());
  ASSERT_TRUE(play_to(machine, missions * 1000, [](const Machine& now) {
    return now.seen[Happening::mission_done] * 1000 + now.state.mission_progress * 2 +
           (now.state.turn.mission_ticks > 0 ? 1 : 0);
  }));
  EXPECT_TRUE(machine.state.won);
  EXPECT_EQ(machine.seen[Happening::drain], 0);
}

TEST_P(EachTable, TheSuperJackpotCanBeWonWithOneBall) {
  Machine machine{GetParam()};
  EXPECT_TRUE(play_to(machine, 1000, [](const Machine& now) {
    const State& state = now.state;
    const int jackpots = std::popcount(now.table().jackpots ^ state.turn.jackpots);
    return now.seen[Happening::super_jackpot] * 1000 +
           (state.turn.multiball ? 100 + jackpots : state.locks + (state.lock_lit ? 1 : 0));
  }));
}

TEST_P(EachTable, TheSaucerReturnsTheBallToAFlipper) {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    Machine machine{GetParam(), seed};
    machine.place({121, 185}, {0, -200});
    machine.run_until(4, {}, [&] { return machine.ball().position.y > 365; });
    ASSERT_EQ(machine.seen[Happening::eject], 1);
    EXPECT_NEAR(machine.ball_seen_from(Side::left).x, 5, 10);
  }
}

}  // namespace
}  // namespace afterglow::pinball
