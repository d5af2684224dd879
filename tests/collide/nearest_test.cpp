#include "tests/collide/crowd.hpp"

namespace afterglow {
namespace {

void expect_nearest(const std::vector<Vec2>& from, const std::vector<Vec2>& candidates,
                    const std::vector<int>& expected) {
  on_every_target([&] {
    Scratch scratch{1 << 16};
    EXPECT_EQ(copied(nearest(from, candidates, scratch)), expected);
  });
}

void expect_as_a_plain_loop(const std::vector<Vec2>& from, const std::vector<Vec2>& candidates) {
  std::vector<int> expected(from.size(), -1);
  for (std::size_t at = 0; at < from.size(); ++at) {
    float least = INFINITY;
    for (int index = 0; index < std::ssize(candidates); ++index) {
      const float away = length_squared(from[at] - candidates[index]);
      if (!(away < least)) continue;
      least = away;
      expected[at] = index;
    }
  }
  expect_nearest(from, candidates, expected);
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
  for (const int points : {0, 1, 2, 5, 8, 17, 40, 400}) {
    for (const int count : {1, 3, 16, 17, 120, 1000, 3000}) {
      const std::vector<Vec2> from = on_lattice(points);
      expect_as_a_plain_loop(from, on_lattice(count));
    }
  }
}

TEST(Nearest, IsExactAmongLargeCrowdsOfAnyShapeAndScale) {
  Random random = Random::seeded(5);
  const auto any_of = [&](std::initializer_list<float> values) {
    return values.begin()[random.below(static_cast<int>(values.size()))];
  };
  for (int round = 0; round < 60; ++round) {
    const float scale = any_of({1, 1, 1, 1e-20F, 1e-6F, 1e6F, 1e17F, 1e35F});
    const auto crowd = [&](int count) {
      const Vec2 middle{any_of({0, 0, 300, -9000}), any_of({0, 0, 1e7F})};
      const Vec2 size{any_of({0, 1, 500, 500}), any_of({0, 40, 500, 500})};
      const float far = any_of({0, 2000, NAN, INFINITY, -3e38F});
      std::vector<Vec2> points(count);
      for (Vec2& point : points) {
        point = {random.between(-size.x, size.x), random.between(-size.y, size.y)};
        point = (middle + point) * scale;
        if (random.below(50) == 0) (random.below(2) == 0 ? point.x : point.y) += far;
      }
      return points;
    };
    const std::vector<Vec2> from = crowd(300);
    expect_as_a_plain_loop(from, crowd(1001));
  }
}

TEST(Nearest, FindsNothingWhereNoDistanceIsFinite) {
  for (const std::size_t count : {1, 40, 400}) {
    const std::vector<Vec2> from(count);
    expect_nearest(from, {}, std::vector(count, -1));
    expect_nearest(from, std::vector(1000, Vec2{NAN, 0}), std::vector(count, -1));
    expect_nearest(from, {{NAN, 0}, {INFINITY, 0}}, std::vector(count, -1));
    expect_nearest(from, {{-NAN, 0}, {9, 9}, {0, NAN}, {5, 5}, {7, 7}}, std::vector(count, 3));
    expect_nearest(std::vector(count, Vec2{NAN, 0}), {{1, 1}}, std::vector(count, -1));
  }
}

}  // namespace
}  // namespace afterglow
