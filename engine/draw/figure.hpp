#pragma once

#include <vector>

#include "afterglow/content/binder.hpp"
#include "afterglow/content/fields.hpp"
#include "afterglow/core/colour.hpp"
#include "afterglow/core/maths.hpp"

namespace afterglow {

/// One line through some points. A single point is a dot.
struct Stroke {
  std::vector<Vec2> points;  ///< A closed stroke ends on its first point.
  Colour colour = white;
  Colour fill = black.faded(0);           ///< Covers what is behind, as far as it is opaque.
  Within<float, 0.0F, 64.0F> weight = 1;  ///< Times the look's line width.
};

/// A line drawing around (0, 0), from an SVG file or from code.
struct Figure {
  std::vector<Stroke> strokes;
  Within<float, 0.001F, 1e6F> size = 1;  ///< The longer side of its frame.

  static Figure polygon(float radius, int sides, Colour fill = black.faded(0));
  static Figure circle(float radius, Colour fill = black.faded(0));
  static Figure box(Vec2 size, Colour fill = black.faded(0));

  /// From a tree laid out as in figure_format.hpp.
  void read(Binder& binder, const Node& node);

  /// Calls `visit(from, to, stroke)` for each straight piece.
  template <class Visitor>
  void for_each_segment(Visitor visit) const {
    for (const Stroke& stroke : strokes) {
      const auto& points = stroke.points;
      if (points.size() == 1) visit(points[0], points[0], stroke);
      for (std::size_t at = 1; at < points.size(); ++at) visit(points[at - 1], points[at], stroke);
    }
  }
};

/// How a figure glows: a halo of three blur widths, a crisp line and a bright core.
struct Look {
  Colour colour = white;                    ///< Multiplies the figure's own colours.
  Within<float, 0.0F, 32.0F> width = 1.3F;  ///< Of the line, in units, whatever the figure's size.
  Within<float, 0.0F, 8.0F> halo = 1;       ///< Its brightness.
  Within<float, 0.1F, 4.0F> spread = 1;     ///< Its width.
  Within<float, 0.0F, 1.0F> core = 0.5F;    ///< How white the middle of the line is.
  Within<float, 0.0F, 16.0F> rim = 0;  ///< A dark edge this wide, which makes the figure opaque.
};

}  // namespace afterglow
