// The farthest scenery, painted from a few colours while the game loads.
#pragma once

#include "games/starfighter/view/assets.hpp"

namespace afterglow::starfighter {

/// As large as the field. Its right edge runs on into its left.
Image paint_nebula(std::span<const Colour> shades, int seed);
Image paint_globe(const Globe& globe);

}  // namespace afterglow::starfighter
