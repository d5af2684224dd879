// The atlas, laid out for the rasteriser.
#pragma once

#include <array>
#include <vector>

#include "afterglow/draw/atlas.hpp"

namespace afterglow::raster {

/// The most pixels in one vector. Buffers have this many to spare, so no loop needs a scalar tail.
inline constexpr int widest_vector = 16;
/// A texture one texel wide is filtered ahead of time, at 2^6 places to a texel.
inline constexpr int profile_bits = 6;

struct Interval {
  float low = 0;
  float high = 0;

  friend constexpr bool operator==(Interval, Interval) = default;
};

/// One sprite. (u, v) is in texels, from the top left corner of its region.
struct Texture {
  int width = 0;
  int height = 0;
  /// With their border. Each texel is followed by the one below it, so that one 16-byte load gets
  /// the four of a bilinear sample. If the width is 1, the filtered profile instead. If it is
  /// crisp, the texels alone.
  std::vector<std::uint32_t> texels;
  Vec2 origin;      ///< The (u, v) that lands on a quad's position.
  Vec2 texel_size;  ///< In units.
  /// The ranges of u, v, u + v and u - v: an octagon outside which every sample is clear.
  std::array<Interval, 4> hull;

  bool crisp = false;

  /// In pairs of texels, unless it is crisp.
  int stride() const { return width + 2; }
};

Texture make_texture(const Image& atlas, const Region& region);

}  // namespace afterglow::raster
