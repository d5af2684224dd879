// A large crowd is not filtered point by point. Its model is drawn once at each sixteenth of a
// pixel, across and down, and each point then takes a plain copy of the nearest.
#pragma once

#include <memory>

#include "afterglow/render/cpu/band.hpp"

namespace afterglow::raster {

struct Stamps {
  static constexpr int phase_bits = 4;
  static constexpr int phases = 1 << phase_bits;
  /// In one stamp. Beyond this they would not stay in the cache, and filtering is as fast.
  static constexpr int most_pixels = 32 * 32;

  /// Draws them for `model`, unless that is what they hold. False if it is too large.
  bool prepare(const Shape& model);
  void forget() { shape = {}; }

  /// The stamp whose first pixel's centre is `x` and `y` phases into the bounding box.
  std::uint32_t* at(int x, int y) const {
    return pixels->data + (y * phases + x) * stride * height;
  }

  struct Pixels {
    alignas(64) std::uint32_t data[phases * phases * most_pixels + widest_vector];
  };

  Shape shape;
  int width = 0;
  int height = 0;
  int stride = 0;  ///< Whole vectors; what is past the width is clear.
  /// Left untouched, and so not resident, until a crowd needs it.
  std::unique_ptr<Pixels> pixels = std::make_unique_for_overwrite<Pixels>();
};

}  // namespace afterglow::raster
