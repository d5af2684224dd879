// Hit shapes that are unions of rectangles, triangles and circles, swept exactly over one tick.
#pragma once

#include <array>
#include <vector>

#include "afterglow/collide/circles.hpp"
#include "afterglow/core/list.hpp"
#include "afterglow/core/result.hpp"

namespace afterglow {

/// Its corners may come in either order.
using Triangle = std::array<Vec2, 3>;

struct Disc {
  Vec2 centre;
  float radius = 0;
};

/// Pieces about a body's origin, which may overlap or lie apart. With none, it touches nothing.
struct HitShape {
  static constexpr int most_pieces = 16;
  /// No piece reaches further from the origin on either axis.
  static constexpr float largest = 10'000;

  std::vector<Rect> rectangles;
  std::vector<Triangle> triangles;
  std::vector<Disc> circles;

  Result<> validate() const;
};

/// A shape in play. It keeps its angle for the length of the move.
struct Body {
  const HitShape* shape = nullptr;  ///< Null touches nothing.
  Vec2 position;                    ///< Before the move.
  Vec2 velocity;                    ///< This tick's move.
  Vec2 turn{1, 0};                  ///< The unit vector that the shape's x axis is turned to.
  bool flipped = false;             ///< Top for bottom, before it is turned.
};

/// A convex polygon, or a circle: one corner and a radius.
struct Piece {
  List<Vec2, 4> corners;
  float radius = 0;
};

int piece_count(const Body& body);
/// A piece as it lies when the body's origin is at `origin`.
Piece piece_of(const Body& body, std::size_t index, Vec2 origin);

/// The least upright rectangle that holds a body before its move.
Rect bounds_of(const Body& body);

/// When in the tick two bodies first touch, if they do.
std::optional<float> sweep(const Body& a, const Body& b);

/// Each mover's earliest hit, in the order of the movers. A tie goes to the lowest target.
std::span<const Hit> first_hits(std::span<const Body> movers, std::span<const Body> targets,
                                Scratch& scratch);

}  // namespace afterglow
