#include "afterglow/core/random.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>

namespace afterglow {
namespace {

/// Whether `draw()` fills 20 bins evenly, by a chi-squared test that one in 10,000 would fail.
bool is_even(auto draw) {
  constexpr double each = 1000;
  std::array<int, 20> bins{};
  for (int made = 0; made < 20 * each; ++made) ++bins.at(draw());
  double chi_squared = 0;
  for (const int count : bins) chi_squared += (count - each) * (count - each) / each;
  return chi_squared < 50.8;
}

TEST(Random, KeepsTheSequenceThatReplaysDependOn) {
  Random random = Random::seeded(12345);
  EXPECT_EQ(random.next(), 2532243678U);
  EXPECT_EQ(random.below(1'000'000), 749590);
  EXPECT_EQ(static_cast<int>(random.unit() * 0x1p24F), 8926130);
}

TEST(Random, DrawsAreEven) {
  Random random = Random::seeded(1);
  EXPECT_TRUE(is_even([&] { return random.below(20); }));
  EXPECT_TRUE(is_even([&] { return static_cast<int>(std::floor(random.within({-5, 15}))) + 5; }));
}

TEST(Random, NeighbouringSeedsStartUnalike) {
  std::uint64_t seed = 0;
  const auto first_draw = [&] { return Random::seeded(seed++).below(20); };
  EXPECT_TRUE(is_even(first_draw));
  EXPECT_TRUE(is_even([&] {
    const int first = first_draw();
    return (first_draw() - first + 20) % 20;
  }));
}

TEST(Random, ChancesOfZeroAndOneAreCertain) {
  Random random;
  for (int trial = 0; trial < 1000; ++trial) {
    ASSERT_FALSE(random.chance(0));
    ASSERT_TRUE(random.chance(1));
  }
}

}  // namespace
}  // namespace afterglow
