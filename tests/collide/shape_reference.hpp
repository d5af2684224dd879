// The gap between two bodies, by another road than the engine's: distances between outlines, in
// complex doubles, searched over time. It solves for nothing and projects on no axis.
#pragma once

#include <complex>
#include <vector>

#include "afterglow/collide/shapes.hpp"

namespace afterglow::reference {

using Point = std::complex<double>;

struct Outline {
  std::vector<Point> points;
  double radius = 0;
};

inline Point point_of(Vec2 a) { return {a.x, a.y}; }

inline std::vector<Outline> outlines_of(const Body& body) {
  std::vector<Outline> outlines;
  const auto add = [&](std::initializer_list<Vec2> corners, double radius) {
    outlines.push_back({{}, radius});
    for (const Vec2 corner : corners) {
      const Point own = body.flipped ? std::conj(point_of(corner)) : point_of(corner);
      outlines.back().points.push_back(own * point_of(body.turn) + point_of(body.position));
    }
  };
  for (const auto [at, size] : body.shape->rectangles) {
    add({at, at + Vec2{size.x, 0}, at + size, at + Vec2{0, size.y}}, 0);
  }
  for (const auto [a, b, c] : body.shape->triangles) add({a, b, c}, 0);
  for (const auto [centre, radius] : body.shape->circles) add({centre}, radius);
  return outlines;
}

inline double to_segment(Point point, Point a, Point b) {
  const double share = a == b ? 0 : std::clamp(((point - a) / (b - a)).real(), 0.0, 1.0);
  return std::sqrt(std::norm(a + (b - a) * share - point));
}

inline bool straddles(Point a, Point b, Point c, Point d) {
  return ((c - a) * std::conj(b - a)).imag() * ((d - a) * std::conj(b - a)).imag() < -1e-12;
}

/// By the parity of the edges to its right.
inline bool encloses(const std::vector<Point>& points, Point point) {
  bool inside = false;
  for (Point a = points.back() - point; const Point corner : points) {
    const Point b = corner - point;
    if ((a.imag() > 0) != (b.imag() > 0)) {
      inside ^= a.real() + (b - a).real() * a.imag() / (a - b).imag() > 0;
    }
    a = b;
  }
  return inside;
}

/// With the first moved by `shift`. Zero or less where they touch.
inline double gap(const Outline& one, const Outline& other, Point shift) {
  const bool nested = encloses(other.points, one.points[0] + shift) ||
                      encloses(one.points, other.points[0] - shift);
  double least = nested ? 0 : 1e9;
  for (Point a = one.points.back() + shift; const Point corner : one.points) {
    const Point b = corner + shift;
    for (Point c = other.points.back(); const Point d : other.points) {
      if (straddles(a, b, c, d) && straddles(c, d, a, b)) least = 0;
      least = std::min({least, to_segment(a, c, d), to_segment(c, a, b)});
      c = d;
    }
    a = b;
  }
  return least - one.radius - other.radius;
}

inline double least_over_pairs(const Body& a, const Body& b, auto measure) {
  const Point motion = point_of(a.velocity) - point_of(b.velocity);
  double least = 1e9;
  for (const Outline& one : outlines_of(a)) {
    for (const Outline& other : outlines_of(b)) {
      least = std::min(least, measure([&](double time) { return gap(one, other, motion * time); }));
    }
  }
  return least;
}

inline double gap(const Body& a, const Body& b, double time) {
  return least_over_pairs(a, b, [&](auto gap_at) { return gap_at(time); });
}

/// From the start of the tick to `until`. The gap between two convex pieces falls and then rises,
/// so thirds find its least.
inline double least_gap(const Body& a, const Body& b, double until) {
  return least_over_pairs(a, b, [&](auto gap_at) {
    double from = 0;
    double to = until;
    for (int round = 0; round < 40; ++round) {
      const double third = (to - from) / 3;
      if (gap_at(from + third) < gap_at(to - third)) {
        to -= third;
      } else {
        from += third;
      }
    }
    return gap_at(from);
  });
}

}  // namespace afterglow::reference
