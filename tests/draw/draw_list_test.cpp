#include "afterglow/draw/draw_list.hpp"

#include <gtest/gtest.h>

#include "afterglow/core/allocations.hpp"

namespace afterglow {
namespace {

class Drawing : public testing::Test {
 protected:
  Drawing() { atlas.bake({}); }

  Atlas atlas;
  Font font{atlas, {}};
  DrawList draw{atlas, {100, 100}, {.quads = 16, .crowd_points = 1000}};
};

TEST_F(Drawing, PlacesASpriteThroughItsStyleAndTheCamera) {
  draw.set_camera({.offset = {1, 2}, .zoom = 2});
  draw.sprite({}, {10, 20}, {.rotation = pi / 2, .scale = 3, .tint = rgb(0xff0000).faded(0.5F)});
  const Quad& quad = draw.quads()[0];
  EXPECT_EQ(quad.position, (Vec2{21, 42}));
  EXPECT_NEAR(quad.across.y, 6, 1e-5);
  EXPECT_NEAR(quad.down.x, -6, 1e-5);
  EXPECT_EQ(quad.tint, (Pixel{128, 0, 0, 128}));
}

TEST_F(Drawing, AlignsText) {
  draw.text(font, "A B", {50, 0}, {.align = Align::centre});
  draw.text(font, "AB", {50, 0}, {.align = Align::right});
  ASSERT_EQ(draw.quads().size(), 4U);
  EXPECT_EQ(draw.quads()[0].position.x + draw.quads()[1].position.x, 100);
  EXPECT_EQ(draw.quads()[3].position.x, 50 - font.advance() / 2);
}

TEST_F(Drawing, PaintsALayerOnlyWhenWhatItShowsChanges) {
  const Layer layer = draw.add_layer({{0, 0}, {10, 10}});
  int paints = 0;
  for (const int score : {0, 0, 0, 5, 5, 0}) {
    draw.clear();
    draw.layer(layer, score, [&] { ++paints; });
    EXPECT_EQ(draw.commands().size(), 1U);
  }
  EXPECT_EQ(paints, 3);
}

TEST_F(Drawing, DropsAndCountsWhatDoesNotFitWithoutAllocating) {
  const std::vector<Vec2> crowd(1200);
  const AllocationCounter allocations;
  for (int quad = 0; quad < 20; ++quad) draw.sprite({}, {});
  draw.sprites({}, crowd);
  EXPECT_EQ(allocations.count(), 0);
  EXPECT_EQ(draw.dropped(), 204);
}

}  // namespace
}  // namespace afterglow
