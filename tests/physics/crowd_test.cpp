#include "afterglow/physics/crowd.hpp"

#include <gtest/gtest.h>
#include <hwy/highway.h>

#include "afterglow/core/allocations.hpp"
#include "afterglow/core/hash.hpp"
#include "afterglow/core/random.hpp"

namespace afterglow::physics {
namespace {

constexpr Rect box{{10, 10}, {550, 380}};
constexpr CrowdOptions heavy{.box = box,
                             .gravity = 380,
                             .floor_restitution = 0.82F,
                             .wall_restitution = 0.88F,
                             .floor_friction = 0.04F,
                             .restitution = 0.85F};

struct Balls {
  /// On a lattice over the whole box, of which they cover 40%.
  explicit Balls(int count, int threads = 1)
      : work(std::make_unique<Workspace>(crowd_scratch_bytes(count), threads)) {
    Random random = Random::seeded(1);
    const float cell = std::sqrt(box.size.x * box.size.y / count) * 0.985F;
    const int columns = static_cast<int>(box.size.x / cell);
    for (int ball = 0; ball < count; ++ball) {
      const int row = ball / columns;
      position.push_back(box.corner + Vec2{ball % columns + 0.5F, row + 0.5F} * cell);
      velocity.push_back({random.between(-99, 99), random.between(-99, 99)});
      radius.push_back(random.between(0.237F, 0.474F) * cell);
    }
  }

  int run(int steps, const CrowdOptions& options) {
    int contacts = 0;
    for (; steps > 0; --steps) contacts += step({position, velocity, radius}, options, *work);
    return contacts;
  }

  double energy() const {
    double sum = 0;
    for (std::size_t ball = 0; ball < radius.size(); ++ball) {
      sum += square(radius[ball]) * length_squared(velocity[ball]);
    }
    return sum;
  }

  bool all_inside() const {
    return std::ranges::all_of(position, [](Vec2 at) { return box.contains(at); });
  }

  std::vector<Vec2> position, velocity;
  std::vector<float> radius;
  std::unique_ptr<Workspace> work;
};

TEST(Crowd, APileOfFiveThousandComesToRestWithoutExplodingOrSinking) {
  Balls pile{5000};
  pile.run(14 * 60, heavy);
  const std::vector before = pile.position;
  pile.run(60, heavy);
  float moved = 0, top = box.end().y, area = 0;
  std::vector<float> overlaps;
  for (int a = 0; a < 5000; ++a) {
    moved += distance(before[a], pile.position[a]) / 5000;
    top = std::min(top, pile.position[a].y);
    area += pi * square(pile.radius[a]);
    for (int b = 0; b < a; ++b) {
      const float reach = pile.radius[a] + pile.radius[b];
      const float overlap = 1 - distance(pile.position[a], pile.position[b]) / reach;
      if (overlap > 0) overlaps.push_back(overlap);
    }
  }
  EXPECT_LT(moved, 0.02) << "units in a second";
  // A few chains of balls bear many times their share of the weight.
  std::ranges::sort(overlaps);
  EXPECT_LT(overlaps[overlaps.size() * 99 / 100], 0.1);
  EXPECT_LT(overlaps.back(), 0.5);
  EXPECT_NEAR(area / (box.size.x * (box.end().y - top)), 0.84, 0.04) << "as discs pack at random";
  EXPECT_TRUE(pile.all_inside());
}

TEST(Crowd, ElasticBallsKeepTheirEnergy) {
  Balls gas{1000};
  const double before = gas.energy();
  EXPECT_GT(gas.run(120, {.box = box, .substeps = 2}), 10'000);
  EXPECT_NEAR(gas.energy() / before, 1, 0.001);
}

TEST(Crowd, ABlowKeepsMomentumWithMassByAreaAndGhostsPassThrough) {
  for (const bool collide : {true, false}) {
    Balls pair{2};
    pair.position = {{200, 200}, {240, 200}};
    pair.velocity = {{100, 0}, {0, 0}};
    pair.radius = {16, 8};
    pair.run(30, {.box = box, .collide = collide, .restitution = 0.5F});
    EXPECT_NEAR(pair.velocity[0].x, collide ? 70 : 100, 0.01);
    EXPECT_NEAR(pair.velocity[1].x, collide ? 120 : 0, 0.01);
  }
}

TEST(Crowd, BallsThatAreAllInOnePlaceComeApartInsideTheBox) {
  Balls heap{2000};
  std::ranges::fill(heap.position, box.end());
  heap.run(180, heavy);
  EXPECT_TRUE(heap.all_inside());
  EXPECT_LT(heap.run(1, heavy), 4 * 2000 * heavy.substeps);
}

TEST(Crowd, GivesTheSameBitsOnEveryTargetAndAnyNumberOfThreadsWithoutAllocating) {
  const auto hash = [](int threads) {
    Balls balls{3001, threads};
    const AllocationCounter counter;
    for (int steps = 0; steps < 70; ++steps) {
      balls.run(1, heavy);
      balls.work->scratch.poison(static_cast<std::byte>(255 - threads));
    }
    EXPECT_EQ(counter.count(), 0);
    return hash_of(balls.position, hash_of(balls.velocity));
  };
  const std::uint64_t expected = hash(1);
  for (int threads = 2; const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target | HWY_STATIC_TARGET);
    EXPECT_EQ(hash(threads++), expected) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace afterglow::physics
