#pragma once

#include <vector>

#include "afterglow/import/svg_values.hpp"

namespace afterglow::svg {

struct Polyline {
  std::vector<Point> points;
  bool closed = false;
};

/// Flattens a shape to lines that stray from it by `tolerance` at most, once transformed.
class Outline {
 public:
  Outline(const Transform& transform, double tolerance)
      : transform_(transform), tolerance_(tolerance) {}

  /// A `d` attribute.
  void path(std::string_view data);
  /// A `points` attribute.
  void polyline(std::string_view points, bool closed);
  void line(Point from, Point to);
  /// With corners of the given radii. An ellipse is all corners.
  void rectangle(Point corner, Point size, Point radii);

  const std::vector<Polyline>& lines() const { return lines_; }

 private:
  void command(char letter, Scanner& scanner);
  void move_to(Point to);
  void line_to(Point to);
  void cubic_to(Point first, Point second, Point to);
  void quadratic_to(Point control, Point to);
  void arc_to(Point radii, double degrees, bool large, bool clockwise, Point to);
  void close();
  /// For a curve whose second derivative, over a parameter from 0 to 1, is at most `bend`.
  int pieces_for(double bend) const;

  Transform transform_;
  double tolerance_;
  std::vector<Polyline> lines_;
  int points_ = 0;
  bool drawing_ = false;  ///< Whether the last of `lines_` is still open.
  Point start_;
  Point here_;
  Point control_;  ///< The last control point, which S and T reflect.
  char previous_ = 0;
};

}  // namespace afterglow::svg
