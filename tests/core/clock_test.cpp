#include "afterglow/core/clock.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "afterglow/core/random.hpp"

namespace afterglow {
namespace {

/// A display and a game at 60 ticks a second with a catch-up of 4.
struct Screen {
  Clock clock{{.tick_rate = 60, .catch_up = 4}};
  double rounding = 0;  ///< Readings are floored to this.
  double noise = 0;     ///< Readings are up to this late.
  double now = 1234.5678;
  Random random = Random::seeded(1);
  double ticks = 0;
  double shown = 0;  ///< The game time in the picture, in seconds.

  /// What one stretch of frames showed.
  struct Motion {
    double seconds = 0;
    double least = INFINITY, most = 0;  ///< In one frame, as shares of the frame's true length.
  };

  Step frame(double after) {
    now += after;
    const double reading = now + noise * random.unit();
    const Step step =
        clock.advance(rounding > 0 ? std::floor(reading / rounding) * rounding : reading);
    EXPECT_TRUE(step.ticks >= 0 && step.alpha >= 0 && step.alpha <= 1);
    ticks += step.ticks;
    shown = (ticks + step.alpha) / 60;
    return step;
  }

  Motion run(double hertz, double seconds) {
    Motion motion;
    for (auto left = std::lround(hertz * seconds); left > 0; --left) {
      const double before = shown;
      frame(1 / hertz);
      motion.seconds += shown - before;
      motion.least = std::min(motion.least, (shown - before) * hertz);
      motion.most = std::max(motion.most, (shown - before) * hertz);
    }
    return motion;
  }
};

class AtEveryRate : public testing::TestWithParam<double> {
 protected:
  /// Ten minutes end within `drift` seconds of the wall clock, and no frame is off by `unevenness`.
  static void expect_steady(Screen screen, double drift, double unevenness) {
    screen.run(GetParam(), 2);
    const Screen::Motion motion = screen.run(GetParam(), 600);
    EXPECT_NEAR(motion.seconds, 600, drift);
    EXPECT_GT(motion.least, 1 - unevenness);
    EXPECT_LT(motion.most, 1 + unevenness);
  }
};
INSTANTIATE_TEST_SUITE_P(Clock, AtEveryRate, testing::Values(30, 59.94, 60, 75, 120, 144, 240));

TEST_P(AtEveryRate, MotionIsEvenAndNeverDrifts) { expect_steady({}, 1e-4, 1e-3); }

TEST_P(AtEveryRate, NoiseInTheReadingsIsIronedOut) { expect_steady({.noise = 0.001}, 0.002, 0.05); }

TEST_P(AtEveryRate, ReadingsInMillisecondsGiveEvenMotion) {
  expect_steady({.rounding = 0.001}, 0.002, 0.05);
}

TEST_P(AtEveryRate, ReadingsInTenthsOfASecondKeepTheSpeedAndMoveEveryFrame) {
  expect_steady({.rounding = 0.1}, 0.1, 0.5);
}

TEST_P(AtEveryRate, AChangeOfRateLosesNoTime) {
  Screen screen;
  screen.frame(0);
  for (const double other : {30.0, 60.0, 120.0, 144.0, 240.0}) {
    for (const double hertz : {GetParam(), other}) {
      const Screen::Motion motion = screen.run(hertz, 50);
      EXPECT_NEAR(motion.seconds, 50, 1e-4);
      EXPECT_GT(motion.least, 0.7);
      EXPECT_LT(motion.most, 1.4);
    }
  }
}

TEST(Clock, TheFirstFrameHasNoTicks) { EXPECT_EQ(Screen{}.frame(0).ticks, 0); }

TEST(Clock, AReadingThatRepeatsLosesNoTime) {
  Screen screen;
  screen.frame(0);
  for (int second = 0; second < 100; ++second) {
    screen.run(60, 1);
    screen.frame(0);
  }
  screen.run(60, 1);
  EXPECT_NEAR(screen.shown, 101, 1e-3);
}

TEST(Clock, AReadingThatIsBrieflyEarlyGainsNoTime) {
  Screen screen;
  screen.frame(0);
  for (int second = 0; second < 100; ++second) {
    screen.run(60, 1);
    screen.frame(-0.005);
    screen.frame(0.005 + 1.0 / 60);
  }
  screen.run(60, 1);
  EXPECT_NEAR(screen.shown, 101 + 100.0 / 60, 1e-3);
}

TEST(Clock, GoesOnAtOnceAfterBeingSetBackAnHour) {
  Screen screen;
  screen.run(60, 1);
  EXPECT_EQ(screen.frame(-3600).ticks, 0);
  const Screen::Motion motion = screen.run(60, 1);
  EXPECT_NEAR(motion.seconds, 1, 1e-3);
  EXPECT_GT(motion.least, 0.9);
}

TEST(Clock, IgnoresAReadingThatIsNotANumber) {
  Screen screen;
  screen.run(60, 1);
  EXPECT_EQ(screen.clock.advance(NAN).ticks, 0);
  EXPECT_NEAR(screen.run(60, 1).seconds, 1, 0.02);
}

TEST(Clock, AStallGivesTheCatchUpAndTheRestIsDropped) {
  for (const double stall : {0.09, 0.5, 86'400.0}) {
    Screen screen;
    screen.run(60, 1);
    EXPECT_EQ(screen.frame(stall).ticks, 4);
    const Screen::Motion after = screen.run(60, 1);
    EXPECT_NEAR(after.seconds, 1, 1e-3);
    EXPECT_LT(after.most, 1.05);
  }
}

TEST(Clock, AStallOnACoarseClockIsDroppedToo) {
  Screen screen{.rounding = 0.1};
  screen.run(60, 1.05);
  EXPECT_LE(screen.frame(30).ticks, 4);
  EXPECT_NEAR(screen.run(60, 10).seconds, 10, 0.1);
}

TEST(Clock, FramesThatAreAlwaysTooSlowBankNoTime) {
  for (const double rounding : {0.0, 0.1}) {
    Screen screen{.rounding = rounding};
    EXPECT_LE(screen.run(12, 60).seconds, 720 * 4 / 60.0);
    EXPECT_NEAR(screen.run(60, 10).seconds, 10, 0.15);
  }
}

TEST(Clock, TheCatchUpIsATenthOfASecondUnlessGiven) {
  Clock clock{{.tick_rate = 240}};
  clock.advance(0);
  EXPECT_EQ(clock.advance(5).ticks, 24);
}

TEST(Clock, AHitStopFreezesThePictureAndBanksNoTime) {
  Screen screen;
  screen.run(144, 1);
  const double frozen = screen.shown;
  screen.clock.hold(0.1);
  screen.clock.hold(0.05);
  for (int frame = 0; frame < 14; ++frame) {
    const Step step = screen.frame(1.0 / 144);
    EXPECT_EQ(step.seconds, 0);
    EXPECT_NEAR(step.wall_seconds, 1.0 / 144, 1e-6);
    EXPECT_EQ(screen.shown, frozen);
  }
  EXPECT_LT(screen.run(144, 130.0 / 144).most, 1.01);
  EXPECT_NEAR(screen.shown, frozen + 0.9, 1e-4);
}

TEST(Clock, SpeedScalesGameTime) {
  for (const double speed : {0.0, 0.25, 16.0}) {
    Screen screen;
    screen.frame(0);
    screen.clock.set_speed(speed);
    EXPECT_NEAR(screen.run(60, 10).seconds, 10 * speed, 1e-3);
  }
}

}  // namespace
}  // namespace afterglow
