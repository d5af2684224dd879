#include "afterglow/render/cpu/shape.hpp"

namespace afterglow::raster {
namespace {

/// A sprite may be drawn as unscaled if that moves no texel by more than this, in pixels.
constexpr float unnoticed = 1.0F / 32;
/// More texels than this to a pixel would overflow the 16.16 coordinates.
constexpr float steepest = 16'384;

Interval ordered(float a, float b) { return {std::min(a, b), std::max(a, b)}; }

/// One texel across the sprite and one down it, in pixels.
std::array<Vec2, 2> texel_axes(const Quad& quad, const Texture& texture, Vec2 scale) {
  return {Vec2{quad.across.x * scale.x, quad.across.y * scale.y} * texture.texel_size.x,
          Vec2{quad.down.x * scale.x, quad.down.y * scale.y} * texture.texel_size.y};
}

/// The reach of the hull's box along an axis of the frame, given the texel's axes along it.
Interval reach(const Texture& texture, float across, float down) {
  const auto along = [](Interval texels, float origin, float pixels) {
    return ordered((texels.low - origin) * pixels, (texels.high - origin) * pixels);
  };
  const Interval u = along(texture.hull[0], texture.origin.x, across);
  const Interval v = along(texture.hull[1], texture.origin.y, down);
  return {u.low + v.low, u.high + v.high};
}

/// Where `at + per_x * x + per_y * y` is within `range`.
Slab slab_of(Interval range, float at, float per_x, float per_y) {
  // Level and upright edges are left to the bounding box, which is exact.
  if (per_y == 0 || std::abs(per_x) * 1e6F <= std::abs(per_y) || std::abs(per_x) < 1e-20F) {
    return {{-farthest, farthest}};
  }
  const float pixels = 1 / per_x;
  return {ordered((range.low - at) * pixels, (range.high - at) * pixels), -per_y * pixels};
}

Sampling sampling_of(const Shape& shape) {
  const Texture& texture = *shape.texture;
  if (texture.width == 1 && texture.height == 1) return Sampling::solid;
  if (texture.crisp) {
    const bool plain = shape.per_x == Vec2{1, 0} && shape.per_y == Vec2{0, 1};
    return plain ? Sampling::copied : Sampling::nearest;
  }
  if (texture.width == 1) return Sampling::profile;
  if (shape.per_x.y != 0 || shape.per_y.x != 0) return Sampling::general;
  if (std::abs(shape.per_x.x - 1) * texture.width < 2 * unnoticed &&
      std::abs(shape.per_y.y - 1) * texture.height < 2 * unnoticed) {
    return Sampling::unscaled;
  }
  return std::abs(shape.per_y.y) < 0.7F ? Sampling::magnified : Sampling::general;
}

}  // namespace

Interval height_of(const Quad& quad, const Texture& texture, Vec2 scale) {
  const auto [across, down] = texel_axes(quad, texture, scale);
  return reach(texture, across.y, down.y);
}

Shape shape_of(const Quad& quad, const Texture& texture, Vec2 scale) {
  const auto [across, down] = texel_axes(quad, texture, scale);
  const float per_area = 1 / cross(across, down);
  Shape shape{.texture = &texture,
              .tint = quad.tint,
              .x = reach(texture, across.x, down.x),
              .y = reach(texture, across.y, down.y),
              .texel = texture.origin,
              .per_x = {down.y * per_area, -across.y * per_area},
              .per_y = {-down.x * per_area, across.x * per_area}};
  const auto sum = [](float a, float b, float c, float d) {
    return std::abs(a) + std::abs(b) + std::abs(c) + std::abs(d);
  };
  // Written so that NaN fails.
  const bool drawable = sum(shape.x.low, shape.x.high, shape.y.low, shape.y.high) < farthest &&
                        sum(shape.per_x.x, shape.per_x.y, shape.per_y.x, shape.per_y.y) < steepest;
  if (!drawable || texture.hull[0].low >= texture.hull[0].high) return shape;

  shape.sampling = sampling_of(shape);
  if (shape.sampling == Sampling::unscaled || shape.sampling == Sampling::magnified ||
      shape.sampling == Sampling::copied) {
    return shape;
  }
  const std::array<Vec2, 4> sides{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};
  for (int side = 0; side < 4; ++side) {
    shape.slabs[side] = slab_of(texture.hull[side], dot(sides[side], shape.texel),
                                dot(sides[side], shape.per_x), dot(sides[side], shape.per_y));
  }
  return shape;
}

}  // namespace afterglow::raster
