#pragma once

#include "afterglow/content/node.hpp"
#include "afterglow/import/svg_outline.hpp"

namespace afterglow::svg {

/// Writes strokes in the form of draw/figure_format.hpp.
class Drawing {
 public:
  explicit Drawing(double size);

  /// How far a flattened curve may stray, in units.
  double tolerance() const { return 0.8 / divisions_; }
  int strokes() const { return static_cast<int>(points_before_.size()) - 1; }

  void add(const Polyline& line, Colour colour, Colour fill, double weight);
  /// Draws `count` strokes again, from number `first`.
  void repeat(int first, int count, const Transform& transform);

  Node finish() &&;

 private:
  void count_stroke(int points);

  double size_;
  int divisions_ = 16;  ///< Points are rounded to this many parts of a unit.
  Node pen_;
  std::vector<Node> items_;
  std::vector<int> points_before_{0};  ///< Each stroke, and the end.
};

}  // namespace afterglow::svg
