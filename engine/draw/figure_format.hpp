// A figure as a content tree, made to be small in a pack: {size, drawing: [item...]}. An item is
//
//   {colour, fill, weight}          any of these, for the strokes that follow
//   [divisions, dx, dy, dx, dy...]  a stroke, as moves from (0, 0) in whole parts of a unit;
//                                   negative `divisions` closes it
//   [0, first, count, a...f]        earlier strokes again, through an SVG matrix of whole parts
#pragma once

namespace afterglow::figure_format {

inline constexpr int matrix_divisions = 4096;
inline constexpr int most_points = 100'000;

}  // namespace afterglow::figure_format
