// What a contact does to velocities. `change` is how much faster the two part than before.
#pragma once

#include "afterglow/physics/bodies.hpp"

namespace afterglow::physics {

/// Off something that the ball cannot move.
inline void bounce_off(Ball& ball, Vec2 normal, Vec2 surface_velocity, float change,
                       float friction) {
  const Vec2 tangent = perpendicular(normal);
  const float slip = dot(ball.velocity - surface_velocity, tangent) - ball.spin * ball.radius;
  // A solid sphere rolls once it has lost two sevenths of its slip.
  const float grip = std::clamp(slip * (2.0F / 7), -friction * change, friction * change);
  ball.velocity += normal * change - tangent * grip;
  ball.spin += grip * 2.5F / ball.radius;
}

/// Off another ball. Mass goes by area.
inline void bounce_apart(Ball& ball, Ball& other, Vec2 normal, float change) {
  const float share = square(other.radius) / (square(ball.radius) + square(other.radius));
  ball.velocity += normal * (change * share);
  other.velocity -= normal * (change * (1 - share));
}

}  // namespace afterglow::physics
