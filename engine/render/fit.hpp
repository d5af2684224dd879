// Fits a game's picture into a window or a canvas of any shape.
#pragma once

#include "afterglow/render/pixels.hpp"

namespace afterglow {

struct Fit {
  int surface_width = 0;
  int surface_height = 0;
  PixelRect viewport;  ///< As large as fits, and centred. Empty if the surface is.
  float scale = 1;     ///< Surface pixels to a unit: what to bake the atlas at.
  Art art = Art::smooth;

  /// A point of the surface, in units. One in the bars is outside the picture.
  Vec2 to_units(Vec2 pixel) const;
  /// The pixels to draw at a render scale in (0, 1]. The corner is (0, 0). Pixel art is cheap
  /// already, and is always drawn in full.
  PixelRect frame(float render_scale) const;
};

/// `size` is the picture's, in units. Pixel art gets a whole scale, unless that would leave it less
/// than three fifths as large as fits, which happens only below a scale of 2.
Fit fit_picture(Vec2 size, int surface_width, int surface_height, Art art = Art::smooth);

}  // namespace afterglow
