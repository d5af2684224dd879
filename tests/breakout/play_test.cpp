#include "games/breakout/bot.hpp"
#include "tests/breakout/arena.hpp"

namespace afterglow::breakout {
namespace {

constexpr float ten_times_top_speed = 225 * cell_size;

TEST(Serve, CountsDownFromThreeUnlessThePlayerLetsGoFirst) {
  Arena patient{shipped_rules()};
  EXPECT_FALSE(patient.run_until(Happening::served, 3));
  EXPECT_TRUE(patient.run_until(Happening::served, 0.02F));
  EXPECT_EQ(patient.seen[Happening::counted], 3);

  Arena eager{shipped_rules()};
  EXPECT_FALSE(eager.run_until(Happening::served, 0.6F, pressing()));
  const Vec2 aim = aim_of(eager.state.balls[0], eager.state, eager.rules);
  EXPECT_GT(aim.x, 0.5F);
  eager.run(1);
  EXPECT_LT(distance(eager.state.balls[0].body.velocity, aim * (15 * cell_size)), 3);
}

TEST(Paddle, SendsTheBallWiderTheNearerItsEnd) {
  float last = -pi;
  for (int offset = -24; offset <= 24; offset += 8) {
    Arena arena;
    const Ball& ball = arena.throw_ball({arena.state.paddle.x + offset, 210}, {0, 1});
    ASSERT_TRUE(arena.run_until(Happening::paddle_bounce));
    const float angle = angle_of(ball.body.velocity);
    EXPECT_GT(angle, last + 0.2F);
    EXPECT_EQ(angle > -pi / 2 + 0.01F, offset > 0);
    last = angle;
  }
}

TEST(Paddle, NeverCrushesABallAgainstAWall) {
  Arena arena;
  Random random = Random::seeded(1);
  for (int trial = 0; trial < 2000 && !testing::Test::HasFailure(); ++trial) {
    arena.state.drought = arena.state.balls[0].idle = 0;
    arena.state.speed = random.between(120, ten_times_top_speed);
    arena.state.paddle.x = arena.state.paddle.target = random.between(70, 120);
    arena.throw_ball({random.between(20, 40), random.between(215, 235)},
                     heading(random.between(0, tau)));
    arena.state.wall.bricks[1].hits = 4;
    arena.run(8, pointing_at(static_cast<float>(trial % 30)));
    if (arena.state.balls.size() > 1) arena.state.balls.pop();
  }
  EXPECT_GT(arena.seen[Happening::paddle_bounce], 100);
}

TEST(Ball, OnTheSeamOfTwoBricksComesStraightBackAtAnySpeed) {
  Arena arena{lbreakout_level("EEEEEEEEEEEEEE")};
  Random random = Random::seeded(2);
  for (int trial = 0; trial < 2000; ++trial) {
    arena.state.drought = arena.state.balls[0].idle = 0;
    arena.state.speed = random.between(120, ten_times_top_speed);
    const Vec2 way = heading(random.between(-2, -1.1F));
    const Vec2 seam =
        arena.state.wall.area(Arena::cell(3 + trial % 8)).end() + Vec2{0, ball_radius};
    const Ball& ball = arena.throw_ball(seam - way * random.between(1, 20), way);
    ASSERT_TRUE(arena.run_until(Happening::brick_bounce));
    ASSERT_LT(distance(normalised(ball.body.velocity), {way.x, -way.y}), 0.001F);
    arena.state.balls.pop();
  }
}

TEST(Ball, IsNeverFlatterThanTheLeastAngle) {
  Arena arena;
  const Ball& ball = arena.throw_ball({100, 150}, {1, 0});
  arena.run(1);
  EXPECT_NEAR(std::abs(angle_of(ball.body.velocity)), radians(17), 0.001);
}

TEST(Ball, SpeedsUpWithEachBrickButNeverPassesTheTop) {
  Arena arena{lbreakout_level("dddddddddddddd")};
  for (int across = 0; across < 14; ++across) {
    const float before = arena.state.speed;
    EXPECT_GT(length(arena.hit(Arena::cell(across))), before);
  }
  EXPECT_LT(arena.state.speed, 22.5F * cell_size);
}

TEST(Help, TurnsABallOutOfALoopAndRecallsOneThatIsShutIn) {
  Arena arena{
      "level Shut\ne = shielded\nd =\n|\n|eeeeeeeeeeeeeeeeeeeeeeeeeeeeee\n|\n|\n|\n"
      "|eeeeeeeeeeeeeeeeeeeeeeeeeeeeee\n|dd"};
  const Ball& ball = arena.throw_ball({100, 68}, {0, 1});
  arena.wait(3.9F);
  EXPECT_EQ(ball.body.position.x, 100);
  arena.wait(1);
  EXPECT_NE(ball.body.position.x, 100);
  EXPECT_TRUE(arena.run_until(Happening::recalled, 11));
  EXPECT_TRUE(ball.body.held);
}

TEST(Help, CurvesABallTowardTheLastBrickAndThenStrikesIt) {
  Arena arena;
  arena.rules.help = shipped_rules().help;
  arena.wait(3);
  const Ball& ball = arena.throw_ball({200, 200}, {0, -1});
  arena.wait(0.3F);
  EXPECT_LT(ball.body.velocity.x, -30);
  arena.state.balls.pop();
  EXPECT_TRUE(arena.run_until(Happening::lightning, 7));
  EXPECT_EQ(arena.state.phase, Phase::cleared);
}

TEST(Lives, RunOutAfterThreeLossesAndGrowByOneALevel) {
  Arena loser{shipped_rules()};
  while (loser.state.phase != Phase::over) {
    for (Ball& ball : loser.state.balls) ball.body.position.y = pit + 9;
    loser.run(1);
  }
  EXPECT_EQ(loser.seen[Happening::life_lost], 3);
  EXPECT_FALSE(BreakoutSimulation::status(loser.state).won);

  Arena winner{lbreakout_level() + lbreakout_level()};
  winner.hit(1);
  winner.wait(2.6F);
  EXPECT_EQ(winner.state.level, 1);
  EXPECT_EQ(winner.state.lives, 4);
  EXPECT_EQ(winner.state.score, 50 + 3 * 1000);
}

void let_bot_play(Arena& arena, int ticks, std::uint32_t seed) {
  Bot bot{seed};
  for (; ticks > 0 && arena.state.phase != Phase::over && !testing::Test::HasFailure(); --ticks) {
    arena.run(1, bot.play(arena.state, arena.rules));
  }
}

TEST(Bot, ClearsAllThirtyLevelsWithLittleHelp) {
  for (std::uint32_t seed = 1; seed <= 5; ++seed) {
    Arena arena{shipped_rules(), {seed}};
    let_bot_play(arena, ticks_in(3600), seed);
    EXPECT_EQ(arena.seen[Happening::cleared], 30);
    EXPECT_TRUE(BreakoutSimulation::status(arena.state).won);
    EXPECT_LT(arena.seen[Happening::lightning] * 100, arena.seen[Happening::broken]);
  }
}

TEST(Rules, AtTheEndsOfTheirRangesStillPlay) {
  Random random = Random::seeded(3);
  const auto stretch = [&]<class T, T Low, T High>(Within<T, Low, High>& value) {
    if (random.chance(0.5F)) value = random.chance(0.5F) ? Low : High;
  };
  for (std::uint32_t seed = 0; seed < 150 && !testing::Test::HasFailure(); ++seed) {
    Rules rules = shipped_rules();
    for_each_field<Tuning>(rules, [&]<class Part>(Part& part) {
      if constexpr (!std::same_as<Part, LevelSet>) {
        for_each_field(part, [&](auto& field) {
          if constexpr (requires { field.values; }) {
            std::ranges::for_each(field.values, stretch);
          } else {
            stretch(field);
          }
        });
      }
    });
    SCOPED_TRACE(seed);
    Arena arena{rules, {seed, static_cast<int>(seed % 30)}};
    let_bot_play(arena, 8000, seed);
  }
}

}  // namespace
}  // namespace afterglow::breakout
