#include "afterglow/render/render_scale.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace afterglow {
namespace {

/// A display that shows each frame at the first refresh after it is ready.
struct Device {
  RenderScale governor{2};
  double refresh = 1.0 / 60;
  int changes = 0;
  float lowest = 1;

  /// `cost` is the seconds that a frame takes at a scale of 1. Gives the frames a second.
  double play(double seconds, double cost) {
    int frames = 0;
    for (double now = 0; now < seconds; ++frames) {
      const float scale = governor.scale();
      const double interval = std::ceil(cost * scale * scale / refresh) * refresh;
      changes += static_cast<int>(governor.advance(interval) != scale);
      lowest = std::min(lowest, governor.scale());
      now += interval;
    }
    return frames / seconds;
  }
};

TEST(RenderScale, StaysAtOneWhileFramesAreOnTime) {
  for (const double rate : {59.94, 60.0, 120.0, 144.0}) {
    Device device{.refresh = 1 / rate};
    device.play(60, 0.012);
    EXPECT_EQ(device.changes, 0) << rate;
  }
}

TEST(RenderScale, DropsWithinTwoSecondsUntilFramesAreOnTime) {
  Device device;
  device.play(2, 0.035);
  EXPECT_GT(device.play(2, 0.035), 59);
}

TEST(RenderScale, NeverFallsBelowOnePixelToACssPixel) {
  for (const float ratio : {0.5F, 1.0F, 1.25F, 3.0F}) {
    Device device{.governor = RenderScale{ratio}};
    device.play(30, 0.4);
    EXPECT_EQ(device.lowest, std::min(1.0F, 1 / ratio));
    EXPECT_EQ(device.governor.scale(), device.lowest);
  }
}

TEST(RenderScale, RecoversOnceTheLoadHasPassed) {
  Device device;
  device.play(3, 0.065);
  ASSERT_EQ(device.governor.scale(), 0.5F);
  device.play(25, 0.005);
  EXPECT_EQ(device.governor.scale(), 1);
}

TEST(RenderScale, TriesAStepUpMoreAndMoreRarelyUnderASteadyLoad) {
  Device device;
  device.play(100, 0.025);
  device.changes = 0;
  EXPECT_GT(device.play(600, 0.025), 59.8);
  EXPECT_LE(device.changes, 4);
  EXPECT_FLOAT_EQ(device.governor.scale(), 0.85F * 0.85F);
}

TEST(RenderScale, GoesBackToOneForGoodOnAThirtyHertzDisplay) {
  Device device{.refresh = 1.0 / 30};
  device.play(3, 0.005);
  EXPECT_EQ(device.governor.scale(), 1);
  device.changes = 0;
  device.play(600, 0.005);
  EXPECT_EQ(device.changes, 0);

  device.refresh = 1.0 / 60;  // Out of battery saving, it aims for 60 again.
  device.play(1, 0.005);
  device.play(2, 0.025);
  EXPECT_GT(device.play(2, 0.025), 59);
}

TEST(RenderScale, IgnoresStallsAndNonsense) {
  Device device;
  for (const double stall : {0.05, 0.3, 600.0, -1.0, std::nan("")}) {
    device.play(1.1, 0.005);
    for (int frame = 0; frame < 2; ++frame) EXPECT_EQ(device.governor.advance(stall), 1);
  }
  EXPECT_EQ(device.changes, 0);
}

}  // namespace
}  // namespace afterglow
