#include "afterglow/render/fit.hpp"

#include <gtest/gtest.h>

namespace afterglow {
namespace {

constexpr Vec2 size{360, 640};

TEST(Fit, CentresThePictureBetweenBars) {
  EXPECT_EQ(fit_picture(size, 1920, 1280).viewport, (PixelRect{600, 0, 720, 1280}));
  EXPECT_EQ(fit_picture(size, 780, 1688).viewport, (PixelRect{0, 150, 780, 1387}));
  EXPECT_EQ(fit_picture(size, 1920, 1280).scale, 2);
}

TEST(Fit, TurnsSurfacePixelsIntoUnits) {
  const Fit fit = fit_picture(size, 1920, 1280);
  EXPECT_EQ(fit.to_units({600, 0}), (Vec2{0, 0}));
  EXPECT_EQ(fit.to_units({1320, 1280}), size);
  EXPECT_EQ(fit.to_units({0, 100}), (Vec2{-300, 50}));
}

TEST(Fit, AFrameIsNeverLargerThanTheViewportNorLessThanAPixel) {
  const Fit fit = fit_picture(size, 720, 1280);
  EXPECT_EQ(fit.frame(0.5F), (PixelRect{0, 0, 360, 640}));
  EXPECT_EQ(fit.frame(3), (PixelRect{0, 0, 720, 1280}));
  EXPECT_EQ(fit.frame(0), (PixelRect{0, 0, 1, 1}));
}

TEST(Fit, ASurfaceWithNoAreaHasNothingToDrawAndStillGivesFiniteUnits) {
  const Fit fit = fit_picture(size, 0, 800);
  EXPECT_TRUE(fit.frame(1).empty());
  EXPECT_EQ(fit.to_units({3, 4}), (Vec2{3, 4}));
}

}  // namespace
}  // namespace afterglow
