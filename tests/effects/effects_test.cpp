#include "afterglow/effects/effects.hpp"

#include <gtest/gtest.h>

#include "afterglow/core/allocations.hpp"

namespace afterglow {
namespace {

struct Rig {
  Atlas atlas;
  Effects effects{atlas, {360, 640}};
  DrawList draw{atlas, {360, 640}};

  Rig() { atlas.bake({}); }

  void advance(float seconds, int hertz = 60) {
    for (long frame = 0; frame < std::lround(seconds * hertz); ++frame)
      effects.advance(1.0F / hertz);
  }
  std::size_t grid_lines() {
    draw.clear();
    effects.draw_grid(draw);
    return draw.quads().size();
  }
};

TEST(Effects, SparksFlyAsFarAtAnyRefreshRateAndThenGo) {
  const auto reach = [](int hertz) {
    Rig rig;
    rig.effects.burst({.count = 1, .speed = {200, 200}, .life = {1, 1}});
    rig.advance(0.5F, hertz);
    rig.effects.draw_particles(rig.draw);
    rig.advance(0.6F, hertz);
    EXPECT_EQ(rig.effects.particle_count(), 0);
    return length(rig.draw.quads()[0].position);
  };
  EXPECT_GT(reach(30), 40);
  EXPECT_NEAR(reach(30), reach(144), 0.05);
}

TEST(Effects, AFigureBreaksIntoItsOwnSegments) {
  Rig rig;
  rig.effects.shatter(Figure::box({20, 10}), {.at = {100, 100}});
  rig.effects.draw_particles(rig.draw);
  ASSERT_EQ(rig.draw.quads().size(), 4U);
  EXPECT_EQ(rig.draw.quads()[0].position, (Vec2{100, 95}));
  EXPECT_EQ(rig.draw.quads()[0].across, (Vec2{20, 0}));
}

TEST(Effects, ShakeZoomAndRippleDieAwayAndObeyReducedMotion) {
  for (const bool reduced : {false, true}) {
    Rig rig;
    const std::size_t at_rest = rig.grid_lines();
    const auto expect_still = [&](bool still) {
      EXPECT_EQ(rig.effects.camera().offset == Vec2{}, still);
      EXPECT_EQ(rig.effects.camera().zoom == 1, still);
      EXPECT_EQ(rig.grid_lines() == at_rest, still);
    };
    rig.effects.set_reduced_motion(reduced);
    rig.effects.shake(8);
    rig.effects.zoom({50, 50}, 1.5F, 1);
    rig.effects.ripple({.at = {180, 320}});
    rig.advance(0.2F);
    expect_still(reduced);
    rig.advance(2);
    expect_still(true);
  }
}

TEST(Effects, FlashAtMostTwiceASecondHoweverOftenAsked) {
  Rig rig;
  int flashes = 0;
  for (int frame = 0, before = 0; frame < 60; ++frame) {
    rig.effects.flash(white);
    rig.advance(1.0F / 60);
    rig.draw.clear();
    rig.effects.draw_flash(rig.draw);
    const int level = rig.draw.quads().empty() ? 0 : rig.draw.quads()[0].tint.red;
    flashes += level > before ? 1 : 0;
    before = level;
  }
  EXPECT_EQ(flashes, 2);
}

TEST(Effects, ShiftTheHueOverTheTimeGiven) {
  Rig rig;
  rig.effects.shift_hue(black, 1);
  EXPECT_EQ(rig.effects.hue(), black);
  rig.effects.shift_hue(white, 1);
  rig.advance(0.5F);
  EXPECT_NEAR(rig.effects.hue().red, 0.5, 0.01);
  rig.advance(0.6F);
  EXPECT_EQ(rig.effects.hue(), white);
}

TEST(Effects, NeverAllocateEvenInAStorm) {
  Rig rig;
  const AllocationCounter allocations;
  for (int blast = 0; blast < 500; ++blast) {
    rig.effects.burst({.count = 50});
    rig.effects.ring({});
    rig.effects.puff({});
    rig.effects.ripple({});
  }
  rig.advance(0.1F);
  rig.effects.draw_particles(rig.draw);
  EXPECT_EQ(allocations.count(), 0);
}

}  // namespace
}  // namespace afterglow
