#include "tests/render/scenes.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "afterglow/core/random.hpp"
#include "afterglow/import/png.hpp"

namespace afterglow {
namespace {

const Colour cyan = rgb(0x40E0FF);
const Colour amber = rgb(0xFFB030);

Figure flag_figure(Colour fill) {
  return {.strokes = {{.points = {{-6, 12}, {-6, -12}, {12, -7}, {-6, 1}},
                       .colour = cyan,
                       .fill = fill},
                      {.points = {{-6, 12}, {2, 12}}, .colour = amber}},
          .size = 24};
}

/// Opaque right up to its edges, with a different colour in each corner.
Image tiles_image() {
  Image image = Image::blank(9, 7);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      image.at(x, y) = premultiplied({x / 8.0F, y / 6.0F, (x + y) % 2 * 0.6F, x == 4 ? 0.5F : 1});
    }
  }
  return image;
}

}  // namespace

Gallery::Gallery(float scale)
    : flag(atlas.glow(flag_figure(black.faded(0)))),
      hull(atlas.glow(flag_figure(rgb(0x402060)), {.rim = 2}, 70)),
      bullet(atlas.glow(Figure::polygon(3, 3, amber), {.colour = amber, .spread = 0.3F, .rim = 1})),
      spot(atlas.spot(40)),
      tiles(atlas.picture(tiles_image())),
      pen(atlas.pen()),
      font(atlas, {.only = "SCORE0123456789"}) {
  atlas.bake({.scale = scale});
}

void Gallery::draw_sprites(float turn) {
  list.sprite(spot, {170.2F, 90.7F}, {.stretch = {2.6F, 1.9F}, .tint = rgb(0x803050)});
  list.sprite(hull, {60.3F, 60.6F}, {.rotation = 0.5F * turn});
  list.sprite(hull, {95.7F, 80.2F}, {.tint = white.faded(0.7F)});
  list.sprite(hull, {225, 150}, {.rotation = 2 * turn, .blend = Blend::add});
  for (int index = 0; index < 6; ++index) {
    const auto step = static_cast<float>(index);
    list.sprite(flag, {8.3F + 38.1F * step, 150.4F},
                {.rotation = 0.9F * step * turn,
                 .scale = 0.6F + 0.2F * step,
                 .stretch = {index == 3 ? -1.0F : 1.2F, 1},
                 .tint = mix(white, amber, step / 5)});
  }
  list.sprite(flag, {150.4F, 2.7F});
  list.sprite(flag, {200.4F, 30.7F}, {.stretch = {-1, 1}});
  list.sprite(tiles, {150.2F, 50.3F}, {.scale = 4.1F, .stretch = {1, -1}});
  list.sprite(tiles, {190.6F, 90.1F}, {.rotation = 0.7F * turn, .scale = 3});
  list.sprite(tiles, {130.3F, 100.8F});
}

void Gallery::draw_lines() {
  for (int index = 0; index < 12; ++index) {
    const Vec2 way = heading(static_cast<float>(index) * tau / 12);
    list.line(pen, Vec2{50.3F, 225.2F} + way * 12, Vec2{50.3F, 225.2F} + way * (20.1F + 2 * index),
              mix(cyan, amber, index / 11.0F), 0.4F + 0.1F * index);
  }
  list.line(pen, {-500, 100}, {900, 280}, rgb(0x30FF80), 0.5F);
}

void Gallery::draw_boxes_and_text() {
  list.box({{110.1F, 200.1F}, {50, 20}}, rgb(0x203060));
  list.box({{130.1F, 210.1F}, {50, 30}}, amber.faded(0.4F));
  list.box({{150.1F, 190.1F}, {10, 60}}, rgb(0x008000), Blend::add);
  list.text(font, "SCORE 07", {112.4F, 210.3F});
  list.text(font, "42", {200, 240}, {.align = Align::centre, .tint = amber, .scale = 2.5F});
}

void Gallery::draw_crowds() {
  Random random = Random::seeded(5);
  std::array<Vec2, 1100> places;
  for (Vec2& place : places) {
    place.x = random.between(150, 400);
    place.y = random.between(255, 420);
  }
  list.sprites(bullet, places);
  list.set_camera({.offset = {-55.5F, 112.2F}, .zoom = 0.6F});
  list.sprites(flag, places, {.rotation = 1, .scale = 0.5F, .tint = rgb(0x181008)});
  list.set_camera({});
}

void Gallery::draw_layer(int score) {
  list.set_camera({.offset = {-14.4F, 3.3F}});
  list.layer(panel, score, [&] {
    list.box({{0, 280.1F}, {90.1F, 16}}, rgb(0x300020).faded(0.8F));
    list.text(font, std::to_string(score), {30, 288});
    list.sprite(flag, {150, 280}, {.rotation = 0.3F});
  });
  list.set_camera({});
}

void Gallery::draw_all(float turn, int score) {
  list.clear(rgb(0x080C18));
  draw_sprites(turn);
  draw_lines();
  draw_boxes_and_text();
  draw_crowds();
  draw_layer(score);
}

void Gallery::draw_nonsense() {
  constexpr float infinity = std::numeric_limits<float>::infinity();
  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  for (const float bad : {nan, infinity, -infinity, 3e38F, -1e20F, 5e9F}) {
    std::array<Vec2, 1024> places;
    places.fill({bad, 100});
    places[1] = {100, bad};
    list.sprites(bullet, places);
    for (const Sprite sprite : {flag, tiles, Sprite{}, pen.strip}) {
      list.sprite(sprite, {bad, 100});
      list.sprite(sprite, {100, bad}, {.rotation = 1});
      list.sprite(sprite, {100, 100}, {.scale = 0});
      list.sprite(sprite, {100, 100}, {.rotation = 1, .stretch = {1, 0}});
      list.sprite(sprite, {100, 100}, {.rotation = 1, .scale = 1e-20F});
      if (!std::isfinite(bad)) list.sprite(sprite, {100, 100}, {.scale = bad});
    }
    list.set_camera({.offset = {bad, bad}});
    list.layer(panel, 1250, [] {});
    list.set_camera({});
  }
}

Difference difference(const Image& a, const Image& b, int tolerance) {
  EXPECT_EQ(a.width, b.width);
  EXPECT_EQ(a.height, b.height);
  Difference found;
  for (std::size_t index = 0; index < std::min(a.pixels.size(), b.pixels.size()); ++index) {
    const Pixel one = a.pixels[index];
    const Pixel other = b.pixels[index];
    const int gap = std::max({std::abs(one.red - other.red), std::abs(one.green - other.green),
                              std::abs(one.blue - other.blue), std::abs(one.alpha - other.alpha)});
    found.largest = std::max(found.largest, gap);
    found.mean += gap / static_cast<double>(a.pixels.size());
    found.outliers += static_cast<int>(gap > tolerance);
  }
  return found;
}

void keep_picture(const std::string& name, const Image& image) {
  EXPECT_TRUE(write_png(name + ".png", image));
}

}  // namespace afterglow
