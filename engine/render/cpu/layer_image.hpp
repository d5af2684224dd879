// The picture that a cached layer keeps. It is shown in runs of tiles that are one row high, each
// run in the cheapest way that its pixels allow.
#pragma once

#include "afterglow/render/cpu/band.hpp"
#include "afterglow/render/fit.hpp"

namespace afterglow::raster {

class LayerImage {
 public:
  int version = 0;  ///< Of the contents that it holds.

  PixelRect area() const { return area_; }
  void set_area(PixelRect area);

  /// Up to `rows` rows to paint, which are then given to `survey`.
  Band band(int top, int rows);
  void survey(const Band& painted);

  /// Draws it over a band of the frame, with its top left corner at that of `at`.
  void show(const Band& band, PixelRect at) const;

 private:
  enum class Tile : std::uint8_t { clear, light, opaque, mixed };
  static constexpr int tile_width = 32;

  int tiles_across() const { return pieces(area_.width, tile_width); }
  std::ptrdiff_t stride() const { return stride_for(tiles_across() * tile_width); }

  PixelRect area_;
  std::vector<std::uint32_t> pixels_;
  std::vector<Tile> tiles_;
};

}  // namespace afterglow::raster
