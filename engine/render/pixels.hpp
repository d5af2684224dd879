// Where things fall on a frame's pixels. Both back ends go by these rules.
#pragma once

#include "afterglow/draw/draw_list.hpp"

namespace afterglow {

/// Whole pixels, from the top left.
struct PixelRect {
  int x = 0, y = 0, width = 0, height = 0;

  constexpr bool empty() const { return width <= 0 || height <= 0; }
  friend constexpr bool operator==(PixelRect, PixelRect) = default;
};

/// The longest side of a frame or a layer, in pixels.
inline constexpr int largest_frame_side = 16'384;

/// Pixels to a unit, across and down.
Vec2 pixel_scale(const DrawList& list, int width, int height);

/// The picture at one pixel a unit.
PixelRect coarse_frame(const DrawList& list);

/// The pixels of a layer's image, before the camera moves it.
PixelRect layer_pixels(const LayerContents& layer, Vec2 scale);

/// Where a layer command shows an image that was made for `pixels`.
PixelRect shown_at(PixelRect pixels, const Command& command, Vec2 scale);

}  // namespace afterglow
