// From directions, speeds and their ramps to velocities. Only the machine includes this.
#pragma once

#include <numbers>

#include "afterglow/pattern/script.hpp"

namespace afterglow::bulletml {

inline constexpr double radians_a_degree = std::numbers::pi / 180;
/// A glide gathers rounding errors, so it is made afresh from its ramps this often.
inline constexpr int longest_glide = 64;

/// The bits of `Strand::ramping`.
enum RampBit : std::uint8_t { direction_bit = 1, speed_bit = 2, accel_x_bit = 4, accel_y_bit = 8 };

inline Vec2 heading_of(double degrees) {
  // A float has too few digits for an angle of many turns.
  if (std::abs(degrees) > 720) degrees -= 360 * std::floor(degrees / 360);
  return heading(static_cast<float>(degrees * radians_a_degree));
}

inline Vec2 in_game_axes(const ScriptBody& body, Vec2 own) {
  return rotated({body.mirrored ? -own.x : own.x, own.y}, body.frame);
}

/// The velocity that speed 1 gives.
inline Vec2 bearing_of(const ScriptBody& body, double direction) {
  return in_game_axes(body, -perpendicular(heading_of(direction)));
}

/// Calls `visit(ramp, value, bit)` for each ramp under way.
void for_each_ramp(ScriptBody& body, const Strand& strand, auto visit) {
  const int ramping = strand.ramping;
  if (ramping & direction_bit) visit(strand.direction, body.direction, direction_bit);
  if (ramping & speed_bit) visit(strand.speed, body.speed, speed_bit);
  if (ramping & accel_x_bit) visit(strand.accel_x, body.accel.x, accel_x_bit);
  if (ramping & accel_y_bit) visit(strand.accel_y, body.accel.y, accel_y_bit);
}

/// For a ramp that takes a tick or more.
template <class Real>
Real slope_of(const Ramp<Real>& ramp) {
  return (ramp.to - ramp.from) / static_cast<Real>(ramp.end - ramp.start);
}

inline void follow_ramps(ScriptBody& body, Strand& strand) {
  for_each_ramp(body, strand, [&]<class Real>(const Ramp<Real>& ramp, Real& value, RampBit bit) {
    if (body.age < ramp.end) {
      value = ramp.from + slope_of(ramp) * static_cast<Real>(body.age - ramp.start);
    } else {
      value = ramp.to;
      strand.ramping &= ~bit;
    }
  });
}

inline Glide steady_glide(const ScriptBody& body) {
  return {.bearing = bearing_of(body, body.direction),
          .accel = in_game_axes(body, body.accel),
          .speed = body.speed};
}

/// Also wakes the body for the end of its first ramp.
inline Glide start_glide(ScriptBody& body, const Strand& strand) {
  Glide glide = steady_glide(body);
  for_each_ramp(body, strand, [&](const auto& ramp, auto&, RampBit bit) {
    body.wake = std::min({body.wake, ramp.end, body.age + longest_glide});
    if (ramp.end <= body.age + 1) return;
    const auto slope = slope_of(ramp);
    const auto step = static_cast<float>(slope);
    switch (bit) {
      case direction_bit: glide.spin = heading_of(body.mirrored ? -slope : slope); break;
      case speed_bit: glide.speed_step = step; break;
      case accel_x_bit: glide.accel_step += in_game_axes(body, {step, 0}); break;
      case accel_y_bit: glide.accel_step += in_game_axes(body, {0, step}); break;
    }
  });
  return glide;
}

}  // namespace afterglow::bulletml
