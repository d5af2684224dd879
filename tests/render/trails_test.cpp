#include "afterglow/draw/trails.hpp"

#include <gtest/gtest.h>
#include <hwy/highway.h>

#include "afterglow/core/allocations.hpp"
#include "afterglow/render/cpu/cpu_renderer.hpp"
#include "tests/render/trail_scene.hpp"

namespace afterglow {
namespace {

class CpuTrails : public testing::Test {
 protected:
  const Image& picture(const TrailScene& scene) { return cpu.draw(scene.list, 480, 640); }

  CpuRenderer cpu{1};
};

TEST_F(CpuTrails, ReachTheBackgroundExactlyAndInTheSameTimeAtAnyRefreshRate) {
  expect_trails_to_fade_by_time([&](const DrawList& list) { return cpu.draw(list, 24, 32); });
}

TEST_F(CpuTrails, KeepTheirShareEverySixtiethOfASecond) {
  for (const int rate : {30, 60, 120}) {
    TrailScene scene;
    CpuRenderer own{1};
    scene.show(0, [&] { scene.trails.add({120, 160}, 30, rgb(0xe0e0e0)); });
    own.draw(scene.list, 240, 320);
    int level = 0;
    for (int frame = 0; frame < rate / 30; ++frame) {
      scene.show(1.0F / rate);
      level = own.draw(scene.list, 240, 320).at(120, 160).red - scene.list.background().red;
    }
    EXPECT_NEAR(level, 0xe0 * 0.75 * 0.75, 5) << rate;
  }
}

TEST_F(CpuTrails, AreAsBrightAtAnyRefreshRate) {
  for (const int rate : {30, 60, 144}) {
    TrailScene scene;
    CpuRenderer own{1};
    int level = 0;
    for (int frame = 0; frame < rate; ++frame) {
      scene.show(1.0F / rate, [&] { scene.trails.add({120, 160}, 30, rgb(0x282828)); });
      level = own.draw(scene.list, 24, 32).at(12, 16).red;
    }
    EXPECT_NEAR(level, 140, 8) << rate;
  }
}

TEST_F(CpuTrails, StandStillWhilePausedOrDrawnTwiceAndGoWhenCleared) {
  TrailScene scene;
  scene.scatter(1.0F / 60, 100);
  const Image before = picture(scene);
  EXPECT_EQ(picture(scene).pixels, before.pixels);
  scene.scatter(0, 100);
  EXPECT_EQ(picture(scene).pixels, before.pixels);
  scene.trails.clear();
  scene.show(0);
  EXPECT_TRUE(scene.is_background(picture(scene)));
}

TEST_F(CpuTrails, ADotOfAnySizeAndPlaceFollowsItsFormula) {
  TrailScene scene;
  Random random = Random::seeded(3);
  for (int trial = 0; trial < 400; ++trial) {
    // A third lie along the edges of the picture, and a third along those of a band.
    Vec2 at{random.between(0, 60), random.between(0, 80)};
    if (trial % 3 == 0) at = {at.x < 30 ? at.x / 10 - 1 : at.x / 10 + 55, at.y < 40 ? 0.5F : 79.5F};
    if (trial % 3 == 1) at.y = 30 + at.y / 20;
    at = Vec2{std::round(at.x * 32), std::round(at.y * 32)} / 32;
    const float radius = std::ceil(square(square(random.unit())) * 250) / 8;
    scene.trails.clear();
    scene.show(0, [&] { scene.trails.add(at * 4, radius, {0.8F, 0.4F, 0.2F}); });
    const Image& image = cpu.draw(scene.list, 120, 160);
    const float wide = std::max(radius / 2, Dot::least_radius);
    int worst = 0;
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) {
        const float root =
            saturate(1 - length_squared(Vec2{x + 0.5F, y + 0.5F} - at * 2) / square(wide));
        const float exact = 204 * square(root * radius / 2 / wide) + scene.list.background().red;
        worst = std::max(worst, static_cast<int>(std::abs(image.at(x, y).red - exact)));
      }
    }
    ASSERT_LE(worst, 2) << "radius " << radius << " at " << at.x << ", " << at.y;
  }
}

TEST_F(CpuTrails, AreTheSameOnEveryTargetAndAnyNumberOfThreads) {
  const auto drawn = [](int threads) {
    TrailScene scene;
    CpuRenderer own{threads};
    for (int frame = 0; frame < 2; ++frame) {
      scene.scatter(1.0F / 60, 20'000);
      own.draw(scene.list, 483, 644);
    }
    return own.draw(scene.list, 483, 644).pixels;
  };
  const std::vector expected = drawn(1);
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target | HWY_STATIC_TARGET);
    EXPECT_TRUE(drawn(3) == expected) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST_F(CpuTrails, LeaveOutWhatDoesNotFitAndAllocateNothing) {
  TrailScene scene;
  scene.scatter(0, 1);
  picture(scene);
  const AllocationCounter counter;
  scene.show(1e9F, [&] {
    for (const float far : {NAN, INFINITY, -40.0F, 3000.0F}) scene.trails.add({far, 9}, 30, white);
  });
  EXPECT_TRUE(scene.is_background(picture(scene)));
  scene.scatter(1.0F / 60, 2 * scene.trails.most_dots());
  picture(scene);
  EXPECT_EQ(std::ssize(scene.trails.dots()), scene.trails.most_dots());
  EXPECT_EQ(counter.count(), 0);
}

}  // namespace
}  // namespace afterglow
