#include "tests/collide/crowd.hpp"

namespace afterglow {
namespace {

void expect_nearest(const std::vector<Vec2>& from, const std::vector<Vec2>& candidates,
                    const std::vector<int>& expected) {
  on_every_target([&] {
    Scratch scratch{1 << 14};
    EXPECT_EQ(copied(nearest(from, candidates, scratch)), expected);
  });
}

TEST(Nearest, AgreesWithAPlainLoopAndGivesTiesToTheLowest) {
  Random random = Random::seeded(4);
  const auto on_lattice = [&](int count) {
    std::vector<Vec2> points(count);
    for (Vec2& point : points) {
      point = {static_cast<float>(random.below(12)), static_cast<float>(random.below(12))};
    }
    return points;
  };
  for (const int points : {0, 1, 2, 5, 8, 17, 40}) {
    for (const int count : {1, 3, 16, 17, 120}) {
      const std::vector<Vec2> from = on_lattice(points);
      const std::vector<Vec2> candidates = on_lattice(count);
      std::vector<int> expected;
      for (const Vec2 point : from) {
        const auto away = [point](Vec2 candidate) { return length_squared(point - candidate); };
        expected.push_back(std::ranges::min_element(candidates, {}, away) - candidates.begin());
      }
      expect_nearest(from, candidates, expected);
    }
  }
}

TEST(Nearest, FindsNothingWhereNoDistanceIsFinite) {
  for (const std::size_t count : {1, 40}) {
    const std::vector<Vec2> from(count);
    expect_nearest(from, {}, std::vector(count, -1));
    expect_nearest(from, {{NAN, 0}, {INFINITY, 0}}, std::vector(count, -1));
    expect_nearest(from, {{-NAN, 0}, {9, 9}, {0, NAN}, {5, 5}, {7, 7}}, std::vector(count, 3));
    expect_nearest(std::vector(count, Vec2{NAN, 0}), {{1, 1}}, std::vector(count, -1));
  }
}

}  // namespace
}  // namespace afterglow
