// The picture that trails keep. Dots are sorted by band, so that each band of it is faded, lit and
// shown in one visit. Light adds with saturation, so the order of the dots makes no difference.
#pragma once

#include "afterglow/core/workers.hpp"
#include "afterglow/draw/trails.hpp"
#include "afterglow/render/cpu/band.hpp"

namespace afterglow::raster {

class TrailImage {
 public:
  /// The frame, in pixels.
  struct Layout {
    int width = 0, height = 0, stride = 0;
    int band_rows = 0;  ///< A power of two.
    Vec2 scale;

    int bands() const { return pieces(height, band_rows); }
    friend constexpr bool operator==(Layout, Layout) = default;
  };

  /// Comes before a frame's bands. Allocates only for a larger frame or more room for dots.
  void prepare(const Trails& trails, Layout layout, Workers& workers);
  /// Adds the picture to a band of the frame. Threads may show different bands at once.
  void show(const Band& band);

 private:
  Layout layout_;
  int frame_ = 0;
  bool stale_ = false;  ///< The picture has yet to be faded and lit for this frame.
  Fade fade_;
  std::vector<std::uint32_t> pixels_;
  std::unique_ptr<Dot[]> sorted_;
  int room_ = 0;
  int chunks_ = 0;
  std::vector<int> starts_;  ///< For each chunk of dots, where each of its bins starts.
};

}  // namespace afterglow::raster
