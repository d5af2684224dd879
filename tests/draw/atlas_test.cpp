#include "afterglow/draw/atlas.hpp"

#include <gtest/gtest.h>

#include "afterglow/core/allocations.hpp"
#include "afterglow/draw/font.hpp"

namespace afterglow {
namespace {

/// The texel at a point of a sprite, in units from its origin.
Pixel texel(const Atlas& atlas, Sprite sprite, Vec2 at) {
  const Region& region = atlas.regions()[sprite.index];
  const Vec2 inside = at - region.bounds.corner;
  return atlas.image().at(
      region.x + static_cast<int>(inside.x / region.bounds.size.x * region.width),
      region.y + static_cast<int>(inside.y / region.bounds.size.y * region.height));
}

TEST(Atlas, KeysAGlowByFigureLookAndSizeToHalfAUnit) {
  Atlas atlas;
  const Figure figure = Figure::polygon(5, 3);
  const Sprite sprite = atlas.glow(figure, {}, 20);
  EXPECT_EQ(atlas.glow(figure, {}, 20.2F), sprite);
  EXPECT_NE(atlas.glow(figure, {}, 20.5F), sprite);
  EXPECT_NE(atlas.glow(figure, {.halo = 2}, 20), sprite);
  EXPECT_NE(atlas.glow(Figure::polygon(5, 4), {}, 20), sprite);
}

TEST(Atlas, BakesAgainOnlyForANewScaleOrReducedMotion) {
  Atlas atlas;
  const Sprite ring = atlas.glow(Figure::circle(20));
  atlas.bake({.scale = 2});
  const int width = atlas.regions()[ring.index].width;
  atlas.bake({.scale = 2});
  EXPECT_EQ(atlas.version(), 1);
  atlas.bake({.scale = 4});
  EXPECT_NEAR(atlas.regions()[ring.index].width, 2 * width, 4);
  const int halo = texel(atlas, ring, {24, 0}).red;
  atlas.bake({.scale = 4, .soft = true});
  EXPECT_EQ(atlas.version(), 3);
  EXPECT_LT(texel(atlas, ring, {24, 0}).red, halo * 2 / 3);
}

TEST(Atlas, FreesTheOldPictureBeforeItMakesRoomForTheNew) {
  static Atlas atlas;
  static std::size_t texels_held;
  atlas.bake({.scale = 1});
  texels_held = atlas.image().pixels.capacity();
  on_next_allocation([] { texels_held = atlas.image().pixels.capacity(); });
  atlas.bake({.scale = 2});
  EXPECT_EQ(texels_held, 0);
}

TEST(Glow, IsAWhiteCoreInAColouredLineInAHaloThatFadesToNothing) {
  Atlas atlas;
  const Sprite box =
      atlas.glow(Figure::box({60, 60}), {.colour = rgb(0x0000ff), .width = 4, .core = 1});
  atlas.bake({.scale = 4});
  EXPECT_EQ(texel(atlas, box, {30, 0}), (Pixel{255, 255, 255, 0}));
  EXPECT_EQ(texel(atlas, box, {31.5F, 0}), (Pixel{0, 0, 255, 0}));
  EXPECT_GT(texel(atlas, box, {35, 0}).blue, texel(atlas, box, {39, 0}).blue);
  EXPECT_GT(texel(atlas, box, {39, 0}).blue, 0);
  EXPECT_LE(texel(atlas, box, {43, 0}).blue, 2);
  EXPECT_TRUE(atlas.regions()[box.index].light);
}

TEST(Glow, WithARimIsOpaqueAndDarkAtItsEdge) {
  Atlas atlas;
  const Sprite bullet = atlas.glow(Figure::circle(5, white), {.rim = 2});
  atlas.bake({.scale = 4});
  EXPECT_EQ(texel(atlas, bullet, {}).alpha, 255);
  const Pixel rim = texel(atlas, bullet, {6.6F, 0});
  EXPECT_GT(rim.alpha, 200);
  EXPECT_LT(rim.red, 30);
}

TEST(Atlas, LowersTheScaleToFitAndOverlapsNothing) {
  Atlas atlas;
  for (int size = 1; size <= 6; ++size) atlas.glow(Figure::box({400, 3.0F * size}), {.halo = 0});
  atlas.bake({.scale = 16});
  ASSERT_LE(std::max(atlas.image().width, atlas.image().height), Atlas::largest_side);
  for (const Region& a : atlas.regions()) {
    for (const Region& b : atlas.regions()) {
      EXPECT_TRUE(&a == &b || a.x > b.x + b.width || b.x > a.x + a.width || a.y > b.y + b.height ||
                  b.y > a.y + a.height);
    }
  }
}

TEST(Font, HasItsOwnShapeForEveryLetterAndDigit) {
  Atlas atlas;
  const Font font{atlas, {}};
  for (char letter = '!'; letter < '_'; ++letter) {
    ASSERT_NE(font.glyph(letter), nullptr);
    EXPECT_LT(font.glyph(letter)->index, font.glyph(static_cast<char>(letter + 1))->index)
        << letter;
  }
  EXPECT_EQ(font.glyph('q'), font.glyph('Q'));
  EXPECT_EQ(font.glyph(' '), nullptr);
  EXPECT_EQ(font.glyph('\xE9'), nullptr);
}

}  // namespace
}  // namespace afterglow
