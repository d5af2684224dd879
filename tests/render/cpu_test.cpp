#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "afterglow/core/allocations.hpp"
#include "afterglow/core/random.hpp"
#include "afterglow/render/cpu/cpu_renderer.hpp"
#include "tests/render/reference.hpp"
#include "tests/render/scenes.hpp"

namespace afterglow {
namespace {

/// One sprite of any kind, anywhere near the frame, turned and stretched or not.
void draw_any(Gallery& gallery, Random& random) {
  const std::array sprites{gallery.flag,  gallery.hull,      gallery.bullet, gallery.spot,
                           gallery.tiles, gallery.pen.strip, Sprite{}};
  const Sprite sprite = sprites[random.below(sprites.size())];
  const Vec2 at{random.between(-20, 260), random.between(-20, 340)};
  Style style{.rotation = random.chance(0.5F) ? 0 : random.between(-pi, pi),
              .tint = {random.unit(), random.unit(), random.unit(), random.between(0.3F, 1)},
              .blend = random.chance(0.3F) ? Blend::add : Blend::normal};
  if (random.chance(0.7F)) style.stretch = {random.between(-4, 4), random.between(-4, 4)};
  if (random.chance(0.1F)) style.scale = 30;
  gallery.list.sprite(sprite, at, style);
}

TEST(CpuRenderer, DrawsWhatTheReferenceDraws) {
  // Baked for the frame, for a larger one, and for one that is a little out of proportion.
  for (const auto& [scale, width, height] :
       {std::tuple{2.0F, 480, 640}, {1.0F, 240, 320}, {2.0F, 331, 441}, {1.3F, 312, 417}}) {
    Gallery gallery{scale};
    gallery.draw_sprites();
    gallery.draw_lines();
    gallery.draw_boxes_and_text();
    gallery.draw_layer(7);
    CpuRenderer renderer{2};
    const Image& image = renderer.draw(gallery.list, width, height);
    const Difference found = difference(image, draw_reference(gallery.list, width, height), 5);
    EXPECT_LE(found.outliers, 4) << width << ": " << found.largest;
    EXPECT_LT(found.mean, 0.25) << width;
  }
}

TEST(CpuRenderer, DrawsAnyOneQuadAsTheReferenceDoes) {
  Gallery gallery;
  CpuRenderer renderer{1};
  Random random = Random::seeded(1);
  for (int trial = 0; trial < 400; ++trial) {
    gallery.list.clear(rgb(0x406080));
    draw_any(gallery, random);
    const Difference found = difference(renderer.draw(gallery.list, 240, 320),
                                        draw_reference(gallery.list, 240, 320), 3);
    // Rounding may put a pixel whose centre is on a hard edge on its other side.
    ASSERT_LE(found.outliers, 1) << "trial " << trial << ": " << found.largest;
  }
}

/// A crowd all over the frame and past its edges, at whole `steps` to a unit.
void draw_crowd(Gallery& gallery, Sprite sprite, const Style& style, float steps) {
  Random random = Random::seeded(4);
  std::vector<Vec2> places(1024);
  for (Vec2& place : places) {
    place = Vec2{std::round(random.between(-200, 440) * steps),
                 std::round(random.between(-200, 520) * steps)} /
            steps;
  }
  gallery.list.sprites(sprite, places, style);
  ASSERT_EQ(gallery.list.commands().back().kind, Command::Kind::crowd);
}

TEST(CpuRenderer, PlacesACrowdToTheNearestSixteenthOfAPixel) {
  Gallery gallery;
  CpuRenderer renderer{2};
  const auto gap = [&](Sprite sprite, const Style& style, float steps) {
    gallery.list.clear(rgb(0x203040));
    draw_crowd(gallery, sprite, style, steps);
    return difference(renderer.draw(gallery.list, 240, 320), draw_reference(gallery.list, 240, 320))
        .largest;
  };
  EXPECT_LE(gap(gallery.bullet, {}, 16), 3);
  EXPECT_LE(gap(gallery.bullet, {.tint = rgb(0x4080FF), .blend = Blend::add}, 16), 3);
  // From black to white in a pixel, a thirty-second of one is 8 levels on each axis.
  EXPECT_LE(gap(gallery.bullet, {.rotation = 1}, 1000), 16);
  // Shrinking a sprite steepens its edges in proportion.
  EXPECT_LE(gap(gallery.flag, {.rotation = 2, .scale = 0.3F}, 1000), 16 / 0.3);
  // One that is too large for stamps is filtered point by point.
  EXPECT_LE(gap(gallery.flag, {.rotation = 2}, 1000), 5);
}

TEST(CpuRenderer, DrawsCrowdsAlikeWhateverCameInTheFramesBefore) {
  Gallery gallery;
  CpuRenderer renderer{1};
  for (const int first : {0, 3, 5, 1, 1}) {
    gallery.list.clear();
    for (int crowd = first; crowd < 6; ++crowd) {
      draw_crowd(gallery, gallery.bullet, {.rotation = crowd * 0.3F}, 7.0F + crowd);
    }
    const Image& image = renderer.draw(gallery.list, 240, 320);
    EXPECT_EQ(difference(image, CpuRenderer{1}.draw(gallery.list, 240, 320)).largest, 0);
    if (first == 1) gallery.atlas.bake({.soft = true});
  }
}

TEST(CpuRenderer, GivesOnePictureOnEveryTargetAndThreadCount) {
  Gallery gallery{1.5F};
  gallery.draw_all();
  Random random = Random::seeded(2);
  for (int count = 0; count < 60; ++count) draw_any(gallery, random);
  const Image expected = CpuRenderer{1}.draw(gallery.list, 360, 480);
  for (const int threads : {2, 3, 7}) {
    EXPECT_EQ(difference(CpuRenderer{threads}.draw(gallery.list, 360, 480), expected).largest, 0);
  }
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_EQ(difference(CpuRenderer{1}.draw(gallery.list, 360, 480), expected).largest, 0)
        << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(CpuRenderer, BoxesThatShareAnEdgeCoverEachPixelOnce) {
  Gallery gallery;
  for (int column = 0; column < 33; ++column) {
    for (int row = 0; row < 20; ++row) {
      gallery.list.box({{column * 7.5F - 0.5F, row * 16.5F - 0.5F}, {7.5F, 16.5F}}, rgb(0x102030),
                       Blend::add);
    }
  }
  const Image image = CpuRenderer{1}.draw(gallery.list, 240, 320);
  EXPECT_EQ(std::ranges::count(image.pixels, Pixel{0x10, 0x20, 0x30, 255}), 240 * 320);
}

TEST(CpuRenderer, IgnoresQuadsThatAreNotFiniteFlatOrFarAway) {
  Gallery gallery;
  CpuRenderer renderer{2};
  gallery.draw_all();
  const Image expected = renderer.draw(gallery.list, 240, 320);
  gallery.draw_nonsense();
  EXPECT_EQ(difference(renderer.draw(gallery.list, 240, 320), expected).largest, 0);
}

TEST(CpuRenderer, StaysInsideItsBuffersAtAnyScale) {
  Gallery gallery;
  CpuRenderer renderer{1};
  Random random = Random::seeded(3);
  const auto any = [&] { return std::pow(10.0F, random.between(-12, 12)) * random.between(-1, 1); };
  for (int count = 0; count < 4000; ++count) {
    const Sprite sprite{random.below(gallery.atlas.regions().size())};
    const Vec2 at{any(), any()};
    gallery.list.sprite(sprite, at,
                        {.rotation = count % 2 * random.unit(), .stretch = {any(), any()}});
  }
  gallery.list.box({{-1e6F, -1e6F}, {2e6F, 2e6F}}, rgb(0x123456));
  const Image& image = renderer.draw(gallery.list, 61, 83);
  EXPECT_EQ(std::ranges::count(image.pixels, Pixel{0x12, 0x34, 0x56, 255}), 61 * 83);
  EXPECT_TRUE(renderer.draw(gallery.list, 0, 83).pixels.empty());
  EXPECT_EQ(renderer.draw(gallery.list, 1, 1).pixels.size(), 1U);
}

TEST(CpuRenderer, FillsACallersBufferInEitherOrderAndLeavesItsGapsAlone) {
  Gallery gallery;
  gallery.draw_all();
  CpuRenderer renderer{2};
  Image expected = Image::blank(250, 320);
  const Image& image = renderer.draw(gallery.list, 243, 320);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      expected.at(x, y) = image.at(x, y);
      std::swap(expected.at(x, y).red, expected.at(x, y).blue);
    }
  }
  Image window = Image::blank(250, 320);
  renderer.draw(gallery.list, {window.pixels.data(), 243, 320, 250 * 4, PixelOrder::bgra});
  EXPECT_EQ(difference(window, expected).largest, 0);
}

TEST(CpuRenderer, PaintsALayerOnlyWhenItsContentsTheAtlasOrTheSizeChange) {
  Gallery gallery;
  CpuRenderer renderer{1};
  const auto painted_after = [&](int score, int width) {
    gallery.draw_all(1, score);
    const Image& image = renderer.draw(gallery.list, width, 320);
    EXPECT_EQ(difference(image, CpuRenderer{1}.draw(gallery.list, width, 320)).largest, 0);
    return renderer.layers_painted();
  };
  EXPECT_EQ(painted_after(1, 240), 1);
  EXPECT_EQ(painted_after(1, 240), 1);
  EXPECT_EQ(painted_after(2, 240), 2);
  EXPECT_EQ(painted_after(2, 200), 3);
  gallery.atlas.bake({.scale = 2});
  EXPECT_EQ(painted_after(2, 200), 4);
  EXPECT_EQ(painted_after(2, 200), 4);
}

TEST(CpuRenderer, AllocatesNothingAfterItsFirstFrameEvenWhenTheRenderScaleChanges) {
  for (const int threads : {1, 3}) {
    Gallery gallery;
    CpuRenderer renderer{threads};
    renderer.draw(gallery.list, 240, 320);
    const AllocationCounter allocations;
    for (int frame = 0; frame < 6; ++frame) {
      gallery.draw_all(static_cast<float>(frame), frame);
      renderer.draw(gallery.list, 240 - frame % 3 * 30, 320 - frame % 3 * 40);
    }
    EXPECT_EQ(allocations.count(), 0);
  }
}

}  // namespace
}  // namespace afterglow
