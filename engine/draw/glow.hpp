// Paints figures with their glow. This is the only place that blurs, and it runs before play.
#pragma once

#include "afterglow/draw/figure.hpp"
#include "afterglow/draw/image.hpp"

namespace afterglow {

/// The area that a figure and its halo cover, in units, grown to whole texels.
Rect glow_bounds(const Figure& figure, const Look& look, float texels_per_unit);

/// The picture of `glow_bounds`.
Image paint_glow(const Figure& figure, const Look& look, float texels_per_unit);

}  // namespace afterglow
