// Maths that gives the same bits on every platform. Angles are radians; y points down, so they
// turn clockwise from the right.
#pragma once

#include <algorithm>
#include <cmath>

namespace afterglow {

inline constexpr float pi = 3.14159265358979323846F;
inline constexpr float tau = 2 * pi;

struct Vec2 {
  float x = 0;
  float y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
constexpr Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
constexpr Vec2 operator/(Vec2 a, float divisor) { return {a.x / divisor, a.y / divisor}; }
constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
constexpr Vec2& operator-=(Vec2& a, Vec2 b) { return a = a - b; }
constexpr Vec2& operator*=(Vec2& a, float factor) { return a = a * factor; }

constexpr float square(float value) { return value * value; }
constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
/// Positive when `b` is clockwise of `a`.
constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr float length_squared(Vec2 a) { return dot(a, a); }
inline float length(Vec2 a) { return std::sqrt(dot(a, a)); }
inline float distance(Vec2 a, Vec2 b) { return length(a - b); }
/// A quarter turn clockwise.
constexpr Vec2 perpendicular(Vec2 a) { return {-a.y, a.x}; }
/// Turns `a` by the angle of the unit vector `turn`.
constexpr Vec2 rotated(Vec2 a, Vec2 turn) { return turn * a.x + perpendicular(turn) * a.y; }

/// Of length 1, or zero for zero.
inline Vec2 normalised(Vec2 a) {
  const float size = length(a);
  return size > 0 ? a / size : Vec2{};
}

/// Shortened to `most` if it is longer.
inline Vec2 limited(Vec2 a, float most) {
  const float size = length(a);
  return size > most ? a * (most / size) : a;
}

constexpr float mix(float from, float to, float share) { return from + (to - from) * share; }
constexpr Vec2 mix(Vec2 from, Vec2 to, float share) { return from + (to - from) * share; }
/// Held within [0, 1].
constexpr float saturate(float value) { return std::clamp(value, 0.0F, 1.0F); }
/// From 0 to 1 as `share` goes from 0 to 1, starting and ending gently.
constexpr float ease(float share) { return square(saturate(share)) * (3 - 2 * saturate(share)); }

/// The point of the segment from `a` to `b` that is nearest to `point`.
constexpr Vec2 nearest_on_segment(Vec2 point, Vec2 a, Vec2 b) {
  const float span = length_squared(b - a);
  return span > 0 ? mix(a, b, saturate(dot(point - a, b - a) / span)) : a;
}

/// Where to draw a body that `velocity` has just brought to `position`, `alpha` of the way through
/// that tick. No earlier position is kept, so a spawn or a teleport cannot be drawn as a streak.
constexpr Vec2 between_ticks(Vec2 position, Vec2 velocity, float alpha) {
  return position - velocity * (1 - alpha);
}

constexpr float radians(float degrees) { return degrees * (pi / 180); }

/// The unit vector at an angle: (cos, sin).
Vec2 heading(float angle);
/// The angle of a vector, in [-pi, pi]; 0 for zero, or for one that is not finite.
float angle_of(Vec2 a);
/// The same angle, in [-pi, pi].
float wrapped(float angle);
inline float sine(float angle) { return heading(angle).y; }
inline float cosine(float angle) { return heading(angle).x; }
/// From 0 to 1 and back in each cycle, for what pulses.
inline float throb(float cycles) { return 0.5F - 0.5F * cosine(cycles * tau); }

/// In double precision, for angles that are summed over thousands of ticks.
struct SineCosine {
  double sine = 0;
  double cosine = 1;
};
SineCosine sine_cosine(double angle);
double arctangent(double y, double x);

struct Rect {
  Vec2 corner;  ///< Top left.
  Vec2 size;

  constexpr Vec2 end() const { return corner + size; }
  constexpr Vec2 centre() const { return corner + size / 2; }
  constexpr Rect grown(float margin) const {
    return {corner - Vec2{margin, margin}, size + Vec2{margin, margin} * 2};
  }
  constexpr bool contains(Vec2 point) const {
    return point.x >= corner.x && point.x <= end().x && point.y >= corner.y && point.y <= end().y;
  }
  /// The nearest point inside.
  constexpr Vec2 clamp(Vec2 point) const {
    return {std::clamp(point.x, corner.x, end().x), std::clamp(point.y, corner.y, end().y)};
  }
  /// The same place, in a world whose opposite edges meet.
  Vec2 wrap(Vec2 point) const {
    return {point.x - size.x * std::floor((point.x - corner.x) / size.x),
            point.y - size.y * std::floor((point.y - corner.y) / size.y)};
  }
  /// The shortest way from one place to another in such a world.
  Vec2 shortest_way(Vec2 from, Vec2 to) const { return Rect{size / -2, size}.wrap(to - from); }
};

}  // namespace afterglow
