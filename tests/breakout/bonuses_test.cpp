// Each bonus, by its sign in an LBreakout set.
#include <set>

#include "tests/breakout/arena.hpp"

namespace afterglow::breakout {
namespace {

class Bonuses : public testing::Test, public Arena {
 protected:
  Bonuses() : Arena(lbreakout_level("dcccd.dc.v")) {}

  static Bonus signed_as(char sign) {
    return rules_with(lbreakout_level("d", {sign})).value().level(0).bricks.back().brick.bonus;
  }
  void give(char sign) { Arena::give(signed_as(sign)); }
  float speed() { return length(hit(cell(9))); }
  /// Whether a ball that falls at this place comes back.
  bool returns(float x) {
    const Ball& ball = throw_ball({x, 210}, {0, 1});
    const bool lost = run_until(Happening::ball_lost, 0.7F);
    if (!lost) state.balls.pop();
    return !lost && ball.body.velocity.y < 0;
  }
  /// How many of a gift and a penalty are caught, when they fall far from the paddle.
  std::pair<std::int64_t, int> drop_gift_and_penalty() {
    state.score = 0;
    state.paddle.width = 6;
    state.capsules.push({{30, 100}, Bonus::points_200});
    state.capsules.push({{220, 100}, Bonus::shorter});
    wait(3);
    return {state.score / 200, (6 - state.paddle.width) / 2};
  }
};

TEST_F(Bonuses, FallFromTheirBrickAndAreCaughtOnlyByThePaddle) {
  Arena arena{lbreakout_level("d.....d", "0..1..2")};
  arena.hit(cell(0));
  arena.hit(cell(6));
  EXPECT_EQ(arena.state.capsules.size(), 2);
  arena.wait(3);
  EXPECT_EQ(arena.state.score, 2 * 50 + 1000);
  EXPECT_TRUE(arena.state.capsules.empty());
}

TEST_F(Bonuses, Points) {
  for (char sign = '0'; const int points : {200, 500, 1000, 2000, 5000, 10'000}) {
    state.score = 0;
    give(sign++);
    EXPECT_EQ(state.score, points);
  }
}

TEST_F(Bonuses, GoldShowerPutsAThousandInEveryEmptyBrick) {
  hit(cell(0));
  give('g');
  hit(cell(4));
  ASSERT_EQ(state.capsules.size(), 1);
  EXPECT_EQ(state.capsules[0].bonus, Bonus::points_1000);
}

TEST_F(Bonuses, LongerAndShorterStopAtTheirLimits) {
  for (const int width : {8, 10, 12, 12}) {
    give('+');
    EXPECT_EQ(state.paddle.width, width);
  }
  EXPECT_TRUE(returns(state.paddle.x + 44));
  for (const int width : {10, 8, 6, 4, 3, 3}) {
    give('-');
    EXPECT_EQ(state.paddle.width, width);
  }
  EXPECT_FALSE(returns(state.paddle.x + 20));
}

TEST_F(Bonuses, LifeStopsAtFive) {
  for (const int lives : {4, 5, 5}) {
    give('l');
    EXPECT_EQ(state.lives, lives);
  }
}

TEST_F(Bonuses, StickyCarriesABallUntilItIsServed) {
  give('s');
  const Ball& ball = throw_ball({state.paddle.x + 10, 210}, {0, 1});
  ASSERT_TRUE(run_until(Happening::caught));
  wait(1, pointing_at(60));
  EXPECT_NEAR(ball.body.position.x, 70, 0.01);
  run(1, pressing());
  run(1);
  EXPECT_TRUE(ball.body.velocity.x > 0 && ball.body.velocity.y < 0);
}

TEST_F(Bonuses, EnergyBallGoesThroughAnyBrickForFiveSeconds) {
  give('m');
  EXPECT_LT(hit(cell(1)).y, 0);
  EXPECT_EQ(brick(cell(1)).hits, 0);
  wait(5);
  EXPECT_GT(hit(cell(2)).y, 0);
}

TEST_F(Bonuses, ExtraBallRisesFromThePaddleAndCostsNoLife) {
  give('b');
  ASSERT_EQ(state.balls.size(), 2);
  EXPECT_LT(state.balls[1].body.velocity.y, 0);
  state.balls[1].body = {.position = {20, 230}, .velocity = {0, 1}, .radius = ball_radius};
  EXPECT_TRUE(run_until(Happening::ball_lost));
  EXPECT_EQ(state.lives, 3);
  for (int more = 0; more < most_balls; ++more) Arena::give(Bonus::extra_ball);
  EXPECT_EQ(state.balls.size(), most_balls);
}

TEST_F(Bonuses, FloorSavesABallForTenSeconds) {
  give('w');
  EXPECT_TRUE(returns(30));
  wait(10);
  EXPECT_FALSE(returns(30));
}

TEST_F(Bonuses, FreezeHoldsThePaddleForASecond) {
  give('f');
  wait(0.9F, pointing_at(60));
  EXPECT_EQ(state.paddle.x, court.centre().x);
  wait(0.2F, pointing_at(60));
  EXPECT_EQ(state.paddle.x, 60);
}

TEST_F(Bonuses, GunFiresAPairThatDoAHitEach) {
  EXPECT_FALSE(run_until(Happening::fired, 0.1F, pressing()));
  state.paddle.x = state.paddle.target = state.wall.area(cell(2)).centre().x;
  state.bonus_left[signed_as('p')] = 10;
  wait(0.5F, pressing());
  for (int across = 1; const int hits : {2, 3, 2}) EXPECT_EQ(brick(cell(across++)).hits, hits);
}

TEST_F(Bonuses, RandomBecomesAnyOfTheOthers) {
  const Bonus random = signed_as('?');
  std::set<int> given;
  for (int trial = 0; trial < 500; ++trial) {
    work.reset();
    collect({state, rules, work}, {{}, random});
    given.insert(work.events[0].subject);
  }
  EXPECT_EQ(std::ssize(given), enum_count<Bonus> - 2);
  EXPECT_FALSE(given.contains(static_cast<int>(random)));
}

TEST_F(Bonuses, FastAndSlowSetTheSpeedAndEndEachOther) {
  give('>');
  EXPECT_NEAR(speed(), 28 * cell_size, 0.1);
  give('<');
  EXPECT_NEAR(speed(), 12 * cell_size, 0.1);
  wait(20);
  EXPECT_NEAR(speed(), 15 * cell_size, 0.1);
}

TEST_F(Bonuses, JokerTakesEveryGiftTwiceAndSweepsAwayThePenalties) {
  for (const Bonus bonus : {Bonus::points_500, Bonus::floor, Bonus::shorter}) {
    state.capsules.push({{30, 60}, bonus});
  }
  give('j');
  EXPECT_EQ(state.score, 1000);
  EXPECT_EQ(state.bonus_left[Bonus::floor], ticks_in(20));
  EXPECT_EQ(state.paddle.width, 6);
  EXPECT_TRUE(state.capsules.empty());
}

// view_test.cpp has what it looks like.
TEST_F(Bonuses, DarknessLastsTwentySeconds) {
  give('d');
  wait(19.9F);
  EXPECT_TRUE(state.has(Bonus::darkness));
  wait(0.2F);
  EXPECT_FALSE(state.has(Bonus::darkness));
}

TEST_F(Bonuses, ChaosTurnsABallOffEveryBrick) {
  EXPECT_EQ(hit(cell(1)).x, 0);
  give('c');
  EXPECT_NE(hit(cell(1)).x, 0);
}

TEST_F(Bonuses, GhostIsSolidOnlyWhileItMoves) {
  give('~');
  wait(0.3F);
  EXPECT_FALSE(returns(state.paddle.x));
  throw_ball({state.paddle.x, 210}, {0, 1});
  EXPECT_TRUE(run_until(Happening::paddle_bounce, 1, pointing_at(state.paddle.x + 4)));
}

TEST_F(Bonuses, ResetEndsAllThatAreRunning) {
  for (const char sign : {'w', '>', '!'}) give(sign);
  EXPECT_FALSE(returns(30));
  EXPECT_NEAR(speed(), 15 * cell_size, 0.1);
}

TEST_F(Bonuses, MoreTimeAddsSevenSecondsToThoseThatAreRunning) {
  give('w');
  give('&');
  EXPECT_EQ(state.bonus_left[Bonus::floor], ticks_in(17) - 1);
  EXPECT_FALSE(state.has(Bonus::gun));
}

TEST_F(Bonuses, ExplosiveBallTakesABrickAndItsNeighbours) {
  give('*');
  hit(cell(2));
  wait(0.5F);
  for (int across = 0; const int hits : {1, 0, 0, 0, 1})
    EXPECT_EQ(brick(cell(across++)).hits, hits);
}

TEST_F(Bonuses, EachMagnetDrawsItsOwnKindAndEndsTheOther) {
  using Caught = std::pair<std::int64_t, int>;
  EXPECT_EQ(drop_gift_and_penalty(), Caught(0, 0));
  give('}');
  EXPECT_EQ(drop_gift_and_penalty(), Caught(1, 0));
  give('{');
  EXPECT_EQ(drop_gift_and_penalty(), Caught(0, 1));
}

TEST_F(Bonuses, WeakBallFailsTwoTimesInFive) {
  give('W');
  for (int trial = 0; trial < 250; ++trial) {
    state.wall.bricks[cell(1)].hits = 3;
    hit(cell(1));
  }
  EXPECT_NEAR(seen[Happening::deflected], 100, 25);
  EXPECT_EQ(seen[Happening::deflected] + seen[Happening::damaged], 250);
}

}  // namespace
}  // namespace afterglow::breakout
