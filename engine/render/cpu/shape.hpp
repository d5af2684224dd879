// A quad's geometry in pixels, measured from its position, so that a whole crowd shares one.
#pragma once

#include "afterglow/draw/commands.hpp"
#include "afterglow/render/cpu/textures.hpp"

namespace afterglow::raster {

/// A quad that is larger or further away than this many pixels is not drawn.
inline constexpr float farthest = 1e9F;

/// How a shape's pixels are found, from the fastest way to the most general.
enum class Sampling : std::uint8_t {
  none,       ///< It is clear, has no area, or is not finite.
  solid,      ///< One texel.
  copied,     ///< Pixel art: upright, at one texel to a pixel.
  nearest,    ///< Any other pixel art.
  profile,    ///< One column of texels: a line.
  unscaled,   ///< Upright, at one texel to a pixel.
  magnified,  ///< Upright, with several rows of pixels to a row of texels.
  general,
};

/// Two parallel edges: `y` pixels down, what lies between them is `x + slope * y`.
struct Slab {
  Interval x;
  float slope = 0;

  friend constexpr bool operator==(Slab, Slab) = default;
};

struct Shape {
  const Texture* texture = nullptr;
  Pixel tint;
  Sampling sampling = Sampling::none;
  Interval x, y;  ///< The bounding box.
  Vec2 texel;     ///< The (u, v) at the quad's position.
  Vec2 per_x;     ///< How (u, v) changes from a pixel to the one on its right.
  Vec2 per_y;
  std::array<Slab, 4> slabs;  ///< The texture's hull.

  friend constexpr bool operator==(const Shape&, const Shape&) = default;
};

/// `Shape::y` alone.
Interval height_of(const Quad& quad, const Texture& texture, Vec2 scale);

Shape shape_of(const Quad& quad, const Texture& texture, Vec2 scale);

/// The first pixel whose centre is at or past `edge`, held within [low, high]; `low` for NaN.
inline int first_pixel(float edge, int low, int high) {
  const float held = std::min<float>(std::max<float>(low, edge - 0.5F), high);
  const int truncated = static_cast<int>(held);
  return truncated + static_cast<int>(static_cast<float>(truncated) < held);
}

}  // namespace afterglow::raster
