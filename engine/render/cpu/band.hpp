// The rasteriser proper: it draws into one band of rows, which stays in a core's cache.
#pragma once

#include <span>

#include "afterglow/render/cpu/shape.hpp"

namespace afterglow::raster {

struct Stamps;

inline constexpr int most_band_rows = 64;

constexpr int pieces(int length, int piece) { return (length + piece - 1) / piece; }

/// An odd number of cache lines, so that the rows of a column do not fight over one cache set.
constexpr int stride_for(int width) {
  return ((pieces(width, widest_vector) + 1) | 1) * widest_vector;
}

/// Buffers never shrink, so that only a larger frame than any before allocates.
void grow(auto& vector, std::size_t size) {
  if (vector.size() < size) vector.resize(size);
}

/// Rows [top, bottom) of a picture. Each row is followed by `widest_vector` spare pixels or more.
struct Band {
  std::uint32_t* pixels = nullptr;
  int stride = 0;
  int width = 0;
  int top = 0;
  int bottom = 0;

  std::uint32_t* row(int y) const { return pixels + static_cast<std::ptrdiff_t>(y - top) * stride; }
};

/// The rows [top, bottom) that each of many things touches, so that a band finds its own quickly.
struct Extents {
  /// Both arrays have this many to spare.
  static constexpr int group = 64;

  std::vector<std::int16_t> tops;
  std::vector<std::int16_t> bottoms;
};

/// From units to a picture's pixels.
struct Projection {
  Vec2 scale;
  Vec2 offset;

  Vec2 operator()(Vec2 at) const { return Vec2{at.x * scale.x, at.y * scale.y} + offset; }
};

/// A run of things to draw, which are numbered from `first` in `extents`.
struct Batch {
  std::span<const Texture> textures;
  Projection projection;
  const Extents& extents;
  int first = 0;
};

void fill(const Band& band, Pixel colour);
/// Fills a band with its part of a picture that is stretched, unfiltered, over the whole frame.
void enlarge(const Band& band, const Image& picture, int frame_height);
void draw_one(const Band& band, const Shape& shape, Vec2 at);
void draw_quads(const Band& band, const Batch& batch, std::span<const Quad> quads);
/// The projection gives the position of the model for each point.
void draw_crowd(const Band& band, const Batch& batch, const Shape& model,
                std::span<const Vec2> points);
void stamp_crowd(const Band& band, const Batch& batch, const Stamps& stamps,
                 std::span<const Vec2> points);
/// Draws `count` pixels over a band's. Both have a vector to spare. Unless the source `covers`, it
/// has no alpha.
void draw_row(const std::uint32_t* source, int count, std::uint32_t* into, bool covers);
/// Copies a band out as opaque pixels. `pitch` is in bytes.
void copy_out(const Band& band, std::uint8_t* into, std::ptrdiff_t pitch, bool swap_red_and_blue);

}  // namespace afterglow::raster
