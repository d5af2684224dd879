#include "afterglow/effects/spray.hpp"

#include <gtest/gtest.h>
#include <hwy/highway.h>

#include "afterglow/core/allocations.hpp"
#include "afterglow/core/hash.hpp"
#include "afterglow/core/random.hpp"

namespace afterglow {
namespace {

constexpr float step = 1.0F / 60;

Mote only_mote(const Spray& spray) {
  Mote found;
  spray.for_each([&](const Mote& mote) { found = mote; });
  return found;
}

TEST(Spray, AMoteFallsBouncesAndDiesOnTime) {
  Spray spray{{.gravity = 300, .floor = 150, .restitution = 0.6F}};
  spray.add({.velocity = {30, 0}, .decay = 0.49F});
  float peak = 150;
  int steps = 1;
  for (; spray.advance(step) == 0; ++steps) {
    if (steps > 61) peak = std::min(peak, only_mote(spray).position.y);
    ASSERT_NEAR(only_mote(spray).position.x, 30 * step * steps, 0.01);
    ASSERT_NEAR(only_mote(spray).life, 1 - 0.49 * step * steps, 0.001);
  }
  EXPECT_NEAR(150 - peak, 150 * 0.6 * 0.6, 2);
  EXPECT_EQ(steps, 123);
  EXPECT_EQ(spray.size(), 0);
}

TEST(Spray, MotesKeepTheirWayAcrossThePictureForHours) {
  Spray spray{{}};
  spray.add({.position = {5, 0}, .velocity = {0.125F, 0}, .decay = 0});
  for (int seconds = 0; seconds < 7200; ++seconds) spray.advance(1);
  EXPECT_NEAR(only_mote(spray).position.x, 905, 0.01);
  spray.advance(7.3F);
  spray.add({.position = {100.1F, 0}, .velocity = {900, 0}});
  spray.advance(0.25F);
  EXPECT_NEAR(only_mote(spray).position.x, 325.1, 0.01);
  Trails trails;
  trails.begin(step);
  spray.draw(trails);
  trails.add({325.1F, 0}, 2, white);
  EXPECT_EQ(trails.dots()[1].place, trails.dots()[2].place);
}

TEST(Spray, DeathsAndBirthsLoseNoMoteAndAFullSprayRefuses) {
  Spray spray{{.capacity = 1001}};
  Random random = Random::seeded(1);
  std::vector<int> last_step;  // By the mote's x.
  for (int now = 0; now < 200; ++now) {
    for (int births = random.below(now % 50 < 25 ? 150 : 5); births > 0; --births) {
      const int lasts = random.below(40);
      const bool room = spray.size() < 1001;
      ASSERT_EQ(room, spray.add({.position = {static_cast<float>(last_step.size()), 0},
                                 .life = (lasts + 0.5F) * step}));
      if (room) last_step.push_back(now + lasts);
    }
    spray.advance(step);
    std::vector<int> alive, expected;
    spray.for_each([&](const Mote& mote) { alive.push_back(static_cast<int>(mote.position.x)); });
    std::ranges::sort(alive);
    for (int mote = 0; mote < std::ssize(last_step); ++mote) {
      if (last_step[mote] > now) expected.push_back(mote);
    }
    ASSERT_EQ(alive, expected);
    ASSERT_EQ(spray.size(), std::ssize(expected));
  }
}

TEST(Spray, IsDrawnBetweenStepsAndDimsWithItsLife) {
  Spray spray{{}};
  spray.add({.position = {100, 50}, .velocity = {60, 0}, .life = 0.5F, .colour = {200, 100, 0}});
  spray.add({.position = {1e8F, 0}});
  Trails trails;
  trails.begin(step);
  spray.draw(trails, {.rewind = 0.5F, .size = 2, .stretch = {1, -1}, .offset = {0, 200}});
  trails.add({70, 150}, 4, rgb(0x643200));
  EXPECT_EQ(trails.dots()[0].place, trails.dots()[2].place);
  EXPECT_EQ(trails.dots()[0].look, trails.dots()[2].look);
  EXPECT_EQ(trails.dots()[1].look, 0U);
}

TEST(Spray, GivesTheSameBitsOnEveryTargetAndAnyNumberOfThreadsWithoutAllocating) {
  const auto hash = [](int threads) {
    Spray spray{{.capacity = 100'003,
                 .gravity = 300,
                 .floor = 40,
                 .restitution = 0.6F,
                 .threads = threads}};
    Trails trails{{.most_dots = 100'003}};
    Random random = Random::seeded(2);
    const AllocationCounter counter;
    for (int steps = 0; steps < 30; ++steps) {
      while (spray.add({.velocity = {random.between(0, 200), random.between(-50, 200)},
                        .decay = random.between(1, 9)})) {
      }
      spray.advance(step);
    }
    trails.begin(step);
    spray.draw(trails, {.rewind = 0.004F});
    EXPECT_EQ(counter.count(), 0);
    std::uint64_t sum = hash_of(trails.dots());
    spray.for_each([&](const Mote& mote) { sum = hash_of(mote, sum); });
    return sum;
  };
  const std::uint64_t expected = hash(1);
  for (int threads = 2; const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target | HWY_STATIC_TARGET);
    EXPECT_EQ(hash(threads++), expected) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace afterglow
