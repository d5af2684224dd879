#include "afterglow/render/cpu/layer_image.hpp"

namespace afterglow::raster {

void LayerImage::set_area(PixelRect area) {
  area_ = area;
  grow(pixels_, stride() * area.height);
  grow(tiles_, tiles_across() * area.height);
}

Band LayerImage::band(int top, int rows) {
  return {&pixels_[top * stride()], static_cast<int>(stride()), area_.width, top,
          std::min(top + rows, area_.height)};
}

void LayerImage::survey(const Band& painted) {
  constexpr std::uint32_t alpha = 0xFF000000;
  const int across = tiles_across();
  for (int y = painted.top; y < painted.bottom; ++y) {
    for (int tile = 0; tile < across; ++tile) {
      std::uint32_t any = 0;
      std::uint32_t all = alpha;
      for (const std::uint32_t pixel : std::span{painted.row(y) + tile * tile_width, tile_width}) {
        any |= pixel;
        all &= pixel;
      }
      Tile kind = all == alpha ? Tile::opaque : Tile::mixed;
      if ((any & alpha) == 0) kind = any == 0 ? Tile::clear : Tile::light;
      tiles_[y * across + tile] = kind;
    }
  }
}

void LayerImage::show(const Band& band, PixelRect at) const {
  const int across = tiles_across();
  for (int y = std::max(band.top, at.y); y < std::min(band.bottom, at.y + at.height); ++y) {
    const Tile* row = tiles_.data() + (y - at.y) * across;
    for (int tile = 0; tile < across;) {
      const Tile kind = row[tile];
      const int first = std::max(tile * tile_width, -at.x);
      while (tile < across && row[tile] == kind) ++tile;
      const int count = std::min({tile * tile_width, at.width, band.width - at.x}) - first;
      if (kind == Tile::clear || count <= 0) continue;
      const std::uint32_t* from = &pixels_[(y - at.y) * stride() + first];
      std::uint32_t* into = band.row(y) + (at.x + first);
      if (kind == Tile::opaque) {
        std::copy_n(from, count, into);
      } else {
        draw_row(from, count, into, kind == Tile::mixed);
      }
    }
  }
}

}  // namespace afterglow::raster
