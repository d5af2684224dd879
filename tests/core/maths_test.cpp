#include "afterglow/core/maths.hpp"

#include <gtest/gtest.h>

#include <array>
#include <numbers>

#include "afterglow/core/hash.hpp"
#include "afterglow/core/random.hpp"

namespace afterglow {
namespace {

TEST(Maths, SineAndCosineAgreeWithTheStandardLibrary) {
  Random random = Random::seeded(1);
  for (const float most : {0.001F, 7.0F, 100'000.0F}) {
    for (int trial = 0; trial < 20'000; ++trial) {
      const float angle = random.between(-most, most);
      const double sin = std::sin(double{angle});
      const double cos = std::cos(double{angle});
      ASSERT_NEAR(sine(angle), sin, 1.2e-7) << angle;
      ASSERT_NEAR(cosine(angle), cos, 1.2e-7) << angle;
      ASSERT_NEAR(sine_cosine(angle).sine, sin, 3e-16 * (1 + most)) << angle;
      ASSERT_NEAR(sine_cosine(angle).cosine, cos, 3e-16 * (1 + most)) << angle;
    }
  }
}

TEST(Maths, AnglesAgreeWithTheStandardLibrary) {
  Random random = Random::seeded(2);
  for (const float most : {1e-30F, 1.0F, 1e30F}) {
    for (int trial = 0; trial < 20'000; ++trial) {
      const Vec2 a{random.between(-most, most), random.between(-most, most)};
      const double angle = std::atan2(double{a.y}, double{a.x});
      ASSERT_NEAR(angle_of(a), angle, 4e-7);
      ASSERT_NEAR(arctangent(a.y, a.x), angle, 1e-15);
    }
  }
}

TEST(Maths, TheAxesAreExact) {
  EXPECT_EQ(heading(0), (Vec2{1, 0}));
  EXPECT_EQ(angle_of({}), 0);
  EXPECT_EQ(angle_of({2, 0}), 0);
  EXPECT_EQ(angle_of({0, 2}), pi / 2);
  EXPECT_EQ(angle_of({-2, 0}), pi);
  EXPECT_EQ(angle_of({0, -2}), -pi / 2);
}

TEST(Maths, WrappingKeepsTheDirection) {
  Random random = Random::seeded(3);
  for (int trial = 0; trial < 10'000; ++trial) {
    const float angle = random.between(-1000, 1000);
    ASSERT_NEAR(wrapped(angle), std::remainder(double{angle}, 2 * std::numbers::pi), 2e-7);
  }
}

// NaN's bits differ between platforms, so none may come out.
TEST(Maths, WildArgumentsGiveOrdinaryResults) {
  for (const float wild : {NAN, INFINITY, -INFINITY, 3e38F, -1e20F}) {
    EXPECT_EQ(heading(wild), (Vec2{1, 0}));
    EXPECT_LE(std::abs(wrapped(wild)), pi) << wild;
    for (const Vec2 a : {Vec2{wild, 1}, Vec2{1, wild}, Vec2{wild, wild}}) {
      EXPECT_LE(std::abs(angle_of(a)), pi) << wild;
    }
  }
}

TEST(Maths, KeepsTheBitsThatReplaysDependOn) {
  std::uint64_t floats = 0;
  std::uint64_t doubles = 0;
  for (int step = -5000; step < 5000; ++step) {
    const float angle = static_cast<float>(step) / 64;
    floats = hash_of(std::array{sine(angle), cosine(angle), wrapped(angle), angle_of({angle, 3})},
                     floats);
    const auto [sin, cos] = sine_cosine(angle);
    doubles = hash_of(std::array{sin, cos, arctangent(angle, -3)}, doubles);
  }
  EXPECT_EQ(floats, 9784508222735946953U);
  EXPECT_EQ(doubles, 7492203033457457519U);
}

TEST(Vec2, TurnsClockwiseOnTheScreen) {
  EXPECT_EQ(perpendicular({1, 0}), (Vec2{0, 1}));
  EXPECT_EQ(rotated({2, 1}, {0, 1}), (Vec2{-1, 2}));
  EXPECT_GT(cross({1, 0}, heading(radians(30))), 0);
}

TEST(Vec2, ScalingToALengthLeavesZeroAlone) {
  EXPECT_EQ(normalised({}), Vec2{});
  EXPECT_EQ(normalised({0, -5}), (Vec2{0, -1}));
  EXPECT_EQ(limited({}, 0), Vec2{});
  EXPECT_EQ(limited({3, 4}, 10), (Vec2{3, 4}));
  EXPECT_EQ(limited({6, 8}, 5), (Vec2{3, 4}));
}

TEST(Vec2, TheNearestPointOfASegmentStopsAtItsEnds) {
  EXPECT_EQ(nearest_on_segment({2, 9}, {0, 0}, {8, 0}), (Vec2{2, 0}));
  EXPECT_EQ(nearest_on_segment({20, 9}, {0, 0}, {8, 0}), (Vec2{8, 0}));
  EXPECT_EQ(nearest_on_segment({2, 9}, {1, 1}, {1, 1}), (Vec2{1, 1}));
}

TEST(Rect, HoldsItsEdges) {
  const Rect rect = Rect{{2, 2}, {2, 6}}.grown(1);
  EXPECT_TRUE(rect.contains({1, 9}));
  EXPECT_FALSE(rect.contains({5.01F, 5}));
  EXPECT_EQ(rect.clamp({-9, 99}), (Vec2{1, 9}));
  EXPECT_EQ(rect.centre(), (Vec2{3, 5}));
}

TEST(Rect, WrapsAroundItsEdges) {
  const Rect world{{-10, 0}, {100, 50}};
  EXPECT_EQ(world.wrap({5, 20}), (Vec2{5, 20}));
  EXPECT_EQ(world.wrap({95, -103}), (Vec2{-5, 47}));
  EXPECT_EQ(world.shortest_way({85, 2}, {-5, 48}), (Vec2{10, -4}));
  EXPECT_EQ(world.shortest_way({0, 10}, {30, 20}), (Vec2{30, 10}));
}

}  // namespace
}  // namespace afterglow
