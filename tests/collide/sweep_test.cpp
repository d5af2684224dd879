#include "afterglow/core/hash.hpp"
#include "tests/collide/crowd.hpp"

namespace afterglow {
namespace {

TEST(Sweep, FindsAGrazeThatBothEndPositionsMiss) {
  const Circle post{.position = {0, 0}, .radius = 4};
  EXPECT_EQ(sweep({{-52, 3}, {96, 0}, 1}, post), 0.5F);
  EXPECT_EQ(sweep({{-50, 5}, {100, 0}, 1}, post), 0.5F);
  EXPECT_FALSE(sweep({{-50, 5.001F}, {100, 0}, 1}, post));
}

TEST(Sweep, FindsTwoFastBodiesHeadOn) {
  EXPECT_EQ(sweep({{0, 0}, {1000, 0}, 1}, {{502, 0}, {-1000, 0}, 1}), 0.25F);
}

TEST(Sweep, MissesABodyThatCrossesThePathAtAnotherTime) {
  EXPECT_FALSE(sweep({{0, 0}, {100, 0}, 1}, {{10, -90}, {0, 100}, 1}));
  EXPECT_FALSE(sweep({{0, 0}, {100, 0}, 1}, {{10, 0}, {100, 0}, 1}));
}

TEST(Sweep, CountsBothEndsOfTheTick) {
  const Circle post{.position = {10, 0}, .radius = 1};
  EXPECT_EQ(sweep({{9, 0}, {-50, 0}, 1}, post), 0.0F);
  EXPECT_EQ(sweep({{8, 0}, {}, 1}, post), 0.0F);
  EXPECT_EQ(sweep({{0, 0}, {8, 0}, 1}, post), 1.0F);
  EXPECT_FALSE(sweep({{0, 0}, {7.999F, 0}, 1}, post));
}

TEST(Sweep, TellsAHitFromANearMissAlongABeamAMillionLong) {
  EXPECT_TRUE(sweep({{0, 0}, {1e6F, 1e6F}, 0.1F}, {{9e5F, 9e5F + 0.25F}, {}, 0.1F}));
  EXPECT_FALSE(sweep({{0, 0}, {1e6F, 1e6F}, 0.1F}, {{9e5F, 9e5F + 0.3125F}, {}, 0.1F}));
}

TEST(Sweep, ACircleThatIsNotFiniteOrHasANegativeRadiusTouchesNothing) {
  const Circle wide{.radius = 10};
  EXPECT_FALSE(sweep({.radius = -1}, wide));
  for (const float bad : {NAN, INFINITY, -INFINITY}) {
    for (const Circle circle :
         {Circle{.position = {bad, 0}}, Circle{.velocity = {0, bad}}, Circle{.radius = bad}}) {
      EXPECT_FALSE(sweep(circle, wide));
      EXPECT_FALSE(sweep(wide, circle));
    }
  }
}

TEST(Sweep, AgreesWithSmallSteps) {
  constexpr int steps = 2000;
  const Scatter close{.size = {100, 100}, .speed = 100, .radius = {0, 20}};
  Random random = Random::seeded(1);
  int hits = 0;
  for (int trial = 0; trial < 4000; ++trial) {
    const Circle a = random_circle(random, close);
    const Circle b = random_circle(random, close);
    const auto clearance = [&](float time) {
      return distance(a.position + a.velocity * time, b.position + b.velocity * time) - a.radius -
             b.radius;
    };
    const std::optional<float> time = sweep(a, b);
    ASSERT_EQ(time, sweep(b, a));
    for (int step = 0; step <= steps; ++step) {
      const float then = static_cast<float>(step) / steps;
      if (time && then >= *time) break;
      ASSERT_GT(clearance(then), -1e-4F) << "trial " << trial;
    }
    if (!time) continue;
    ++hits;
    ASSERT_TRUE(*time >= 0 && *time <= 1);
    ASSERT_LT(*time == 0 ? clearance(0) : std::abs(clearance(*time)), 1e-4F) << "trial " << trial;
  }
  EXPECT_GT(hits, 500);
}

TEST(Sweep, KeepsTheBitsThatReplaysDependOn) {
  Random random = Random::seeded(2);
  const Crowd movers = Crowd{}.add(900, random);
  const Crowd targets = Crowd{}.add(400, random);
  Scratch scratch{1 << 20};
  EXPECT_EQ(hash_of(all_hits(movers, targets, scratch)), 3755710425367900935U);
}

}  // namespace
}  // namespace afterglow
