#include <gtest/gtest.h>

#include "afterglow/core/allocations.hpp"
#include "afterglow/render/cpu/cpu_renderer.hpp"
#include "afterglow/render/fit.hpp"
#include "tests/render/pixel_gallery.hpp"
#include "tests/render/scenes.hpp"

namespace afterglow {
namespace {

/// Red as r, blue as b, white as #, black or clear as a dot, and anything between as ?.
std::string rows_of(const Image& image, PixelRect part) {
  std::string rows;
  for (int y = part.y; y < part.y + part.height; ++y) {
    for (int x = part.x; x < part.x + part.width; ++x) {
      Pixel pixel = image.at(x, y);
      pixel.alpha = 255;
      const std::array known{PixelGallery::red, PixelGallery::blue, white, black};
      rows += "rb#.?"[std::ranges::find(known, pixel, premultiplied) - known.begin()];
    }
    rows += ' ';
  }
  return rows;
}

std::string rows_of(const Image& image) {
  return rows_of(image, {0, 0, image.width, image.height});
}

class PixelArt : public testing::Test, protected PixelGallery {
 protected:
  const Image& picture(int scale = 1) { return cpu.draw(list, 120 * scale, 160 * scale); }

  CpuRenderer cpu{1};
};

TEST_F(PixelArt, FloorsCoordinates) {
  for (const float fraction : {0.0F, 0.3F, 0.5F, 0.99F}) {
    list.clear();
    list.sprite(flag, {3 + fraction, 2 + fraction});
    list.box({{6 + fraction, 1 + fraction}, {1, 2}}, white);
    EXPECT_EQ(rows_of(picture(), {0, 0, 8, 4}), ".brrrr.. .brrr.#. .br...#. .b...... ") << fraction;
  }
}

TEST_F(PixelArt, NeverSmoothsAStretchedOrTurnedSprite) {
  list.sprite(flag, {20.4F, 20.6F}, {.rotation = 0.7F, .stretch = {3.3F, 1.7F}});
  list.sprite(flag, {60, 20}, {.scale = 1.5F});
  list.begin_overlay();
  list.sprite(flag, {90.3F, 20.3F}, {.scale = 2});
  const std::string rows = rows_of(picture(3));
  EXPECT_GT(std::ranges::count(rows, 'r'), 9 * 70);
  EXPECT_FALSE(rows.contains('?'));
}

TEST_F(PixelArt, ShowsEachPixelAsASquareAndTheOverlayAtFullResolution) {
  draw(true);
  const Image small = picture();
  const Image& large = picture(4);
  keep_picture("pixel-art-cpu", large);
  for (int y = 0; y < large.height; ++y) {
    for (int x = 0; x < 4 * 70; ++x) ASSERT_EQ(large.at(x, y), small.at(x / 4, y / 4));
  }
  EXPECT_EQ(rows_of(large, {400, 480, 4, 1}), "?#?? ");
}

TEST_F(PixelArt, KeepsItsLayersAtAnyScaleAndDrawsTheSameWithoutThem) {
  draw(true);
  picture(2);
  const Image cached = picture(3);
  EXPECT_EQ(cpu.layers_painted(), 1);
  list.set_caching(false);
  const AllocationCounter allocations;
  draw(true);
  const Image& uncached = picture(3);
  EXPECT_EQ(allocations.count(), 0);
  EXPECT_EQ(difference(cached, uncached).largest, 0);
}

TEST_F(PixelArt, SetsTextOnWholePixelsFromItsLeftEdge) {
  list.text(fonts[0], "Hi", {1, 2});
  EXPECT_EQ(rows_of(picture(), {0, 0, 9, 5}), ".#.#.###. .#.#..#.. .###..#.. .#.#..#.. .#.#.###. ");
}

TEST(PixelArtFit, IsAWholeScaleUnlessThatWouldNearlyHalveThePicture) {
  const auto fit = [](int width, int height) {
    return fit_picture({400, 700}, width, height, Art::pixels);
  };
  EXPECT_EQ(fit(1170, 2532).viewport, (PixelRect{185, 566, 800, 1400}));
  EXPECT_EQ(fit(1170, 2532).frame(0.5F), (PixelRect{0, 0, 800, 1400}));
  EXPECT_EQ(fit(1920, 1080).scale, 1);
  EXPECT_EQ(fit(780, 1688).viewport.width, 780);
  EXPECT_EQ(fit(200, 1000).scale, 0.5F);
}

TEST(Painter, TakesThePixelsWhoseCentresAreInside) {
  Painter painter{12, 5};
  painter.disc({2.5F, 2.5F}, 2.3F, white);
  painter.ring({2.5F, 2.5F}, 1, 0.5F, PixelGallery::blue);
  painter.polygon(std::array<Vec2, 3>{{{6, 0}, {9.2F, 0}, {6, 3.2F}}}, PixelGallery::red);
  painter.line({8, 4}, {14, -2}, white);
  EXPECT_EQ(rows_of(painter.image),
            ".###..rrr... ##b##.rr...# #b#b#.r...#. ##b##....#.. .###....#... ");
}

TEST(Painter, DithersAShareOfThePixels) {
  Painter painter{8, 8};
  painter.box({{-3, -3}, {20, 20}}, {white, 0.25F});
  EXPECT_EQ(std::ranges::count(rows_of(painter.image), '#'), 16);
  painter.gradient({{}, {8, 8}}, std::array{PixelGallery::red, PixelGallery::blue});
  const std::string rows = rows_of(painter.image);
  EXPECT_TRUE(rows.starts_with("rrrrrrrr ") && rows.ends_with(" bbbbbbbb ")) << rows;
  EXPECT_FALSE(rows.contains('?'));
}

TEST(Painter, ReadsIndentedRowsAndOutlinesThem) {
  const Image image = image_from_rows("\n   r.\r\n   ..r\n  ", {{'r', PixelGallery::red}});
  EXPECT_EQ(rows_of(outlined(image, white)), "###.. #r### ###r# ..### ");
}

}  // namespace
}  // namespace afterglow
