// Each kind of brick, by its sign in an LBreakout set.
#include <set>

#include "tests/breakout/arena.hpp"

namespace afterglow::breakout {
namespace {

const int first = Arena::cell(0);

TEST(Bricks, TakeAsManyHitsAsTheirSignSaysAndScoreForEach) {
  const std::array<std::string_view, 4> by_hits{"defghijkax*!", "by", "cz", "v"};
  for (int hits = 1; const std::string_view signs : by_hits) {
    for (const char sign : signs) {
      Arena arena{lbreakout_level({sign})};
      for (int left = hits; left > 0; --left) {
        EXPECT_EQ(arena.brick(first).hits, left) << sign;
        EXPECT_GT(arena.hit(first).y, 0) << sign;
      }
      EXPECT_EQ(arena.brick(first).hits, 0) << sign;
      EXPECT_EQ(arena.state.score, 50 * hits) << sign;
    }
    ++hits;
  }
}

TEST(Bricks, HealOneHitEveryFourSecondsUpToTheirStrength) {
  Arena arena{lbreakout_level("zc")};
  for (const int cell : {Arena::cell(1), first, first}) arena.hit(cell);
  arena.wait(3.9F);
  EXPECT_EQ(arena.brick(first).hits, 1);
  arena.wait(0.2F);
  EXPECT_EQ(arena.brick(first).hits, 2);
  arena.wait(12);
  EXPECT_EQ(arena.brick(first).hits, 3);
  EXPECT_EQ(arena.brick(Arena::cell(1)).hits, 2);
}

TEST(Bricks, ThatExplodeTakeTheirNeighboursInAChainButNotMetal) {
  Arena arena{lbreakout_level("#**vd")};
  arena.hit(Arena::cell(1));
  arena.wait(0.5F);
  for (int across = 0; const int hits : {1, 0, 0, 0, 1}) {
    EXPECT_EQ(arena.brick(Arena::cell(across++)).hits, hits);
  }
}

TEST(Bricks, ThatGrowFillTheFreeCellsAroundThemButNeverOneWithABall) {
  Arena arena{lbreakout_level(".!c")};
  arena.hit(Arena::cell(1));
  EXPECT_EQ(arena.seen[Happening::grew], 6);
  EXPECT_EQ(arena.brick(Arena::cell(0, -1)).hits, 1);
  EXPECT_EQ(arena.brick(Arena::cell(2)).hits, 3);
  EXPECT_EQ(arena.brick(Arena::cell(1, 1)).hits, 0);
  EXPECT_EQ(arena.state.wall.remaining, 8);
}

TEST(Bricks, OfMetalYieldOnlyToAnEnergyBallAndShieldedOnesToNothing) {
  for (const char sign : {'#', '@', 'E'}) {
    Arena arena{lbreakout_level({'.', sign})};
    const int cell = Arena::cell(1);
    EXPECT_GT(arena.hit(cell).y, 0);
    arena.give(Bonus::explosive_ball);
    arena.hit(cell);
    EXPECT_EQ(arena.brick(cell).hits, 1) << sign;
    arena.give(Bonus::energy_ball);
    arena.hit(cell);
    EXPECT_EQ(arena.brick(cell).hits, sign == 'E' ? 1 : 0) << sign;
  }
}

TEST(Bricks, ThatAreChaoticTurnABallAtRandom) {
  Arena arena{lbreakout_level(".@.#")};
  std::set<float> off_chaotic;
  for (int trial = 0; trial < 10; ++trial) {
    off_chaotic.insert(arena.hit(Arena::cell(1)).x);
    EXPECT_EQ(arena.hit(Arena::cell(3)).x, 0);
  }
  EXPECT_GE(off_chaotic.size(), 8U);
}

TEST(Bricks, ThatCannotBeBrokenNeedNotBeCleared) {
  Arena arena{lbreakout_level("#@E")};
  arena.hit(1);
  EXPECT_EQ(arena.state.phase, Phase::cleared);
}

TEST(Bricks, InACombinationScoreMoreUntilABallMeetsThePaddle) {
  Arena arena{lbreakout_level("dddddd")};
  for (int across = 0; across < 5; ++across) arena.hit(Arena::cell(across));
  EXPECT_EQ(arena.state.score, 50 * (1 + 1 + 2 + 2 + 3));
  arena.throw_ball({arena.state.paddle.x, 215}, {0, 1});
  ASSERT_TRUE(arena.run_until(Happening::paddle_bounce));
  EXPECT_EQ(multiplier(arena.state, arena.rules), 1);
}

}  // namespace
}  // namespace afterglow::breakout
