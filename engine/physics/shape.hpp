// The shapes that a ball can meet, and how near to them it is.
#pragma once

#include <cstdint>
#include <limits>

#include "afterglow/core/maths.hpp"

namespace afterglow::physics {

/// A line, an arc or a box, thickened all round by `thickness`. Made by the functions below.
struct Shape {
  enum class Kind : std::uint8_t { segment, arc, box };

  Kind kind = Kind::segment;
  Vec2 from, to;  ///< The ends, or the top left and bottom right corners.
  float thickness = 0;
  Vec2 centre;        ///< Of an arc, which runs clockwise.
  float radius = 0;   ///< Of an arc.
  bool wide = false;  ///< The arc is more than half a turn.
};

Shape segment(Vec2 from, Vec2 to, float thickness = 0);
Shape circle(Vec2 centre, float radius);
/// Clockwise from the angle `from`, through `sweep`; anticlockwise if that is negative.
Shape arc(Vec2 centre, float radius, float from, float sweep, float thickness = 0);
/// `rounding` is the radius of its corners.
Shape box(Rect area, float rounding = 0);

Rect bounds_of(const Shape& shape);

struct Gap {
  float size = 0;  ///< Negative where they overlap.
  Vec2 normal;     ///< From the shape to the ball.
};

/// Between a shape and a ball.
Gap gap_between(const Shape& shape, Vec2 centre, float radius);

inline constexpr float never = std::numeric_limits<float>::max();

/// The soonest that a gap of `room` can close, if it is closing at `speed` and that speed rises by
/// no more than `acceleration`.
float time_to_close(float room, float speed, float acceleration = 0);

/// How long a ball that is `gap` from a shape may fly on, and be at most `depth` further into it.
/// Exact for a flat face; otherwise asking again from there homes in on the contact.
float clear_time(const Shape& shape, Vec2 centre, float radius, Vec2 velocity, Gap gap,
                 float depth);

}  // namespace afterglow::physics
