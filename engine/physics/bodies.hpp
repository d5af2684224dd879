// The things that move. All are plain data, fit for `State`. Speeds are a second.
#pragma once

#include <cstdint>

#include "afterglow/physics/shape.hpp"

namespace afterglow::physics {

/// A set of up to eight groups. A ball meets only what shares a layer with it.
using Layers = std::uint8_t;
inline constexpr Layers every_layer = 255;

struct Material {
  float restitution = 1;  ///< The share of the closing speed that a bounce gives back.
  float friction = 0;     ///< Coulomb's. It trades sliding for spin, until the ball rolls.
  float kick = 0;         ///< Speed that a bumper or a slingshot adds...
  float kick_above = 0;   ///< ...to a ball that closes faster than this.
};

struct Ball {
  Vec2 position;
  Vec2 velocity;
  float radius = 1;
  float spin = 0;  ///< Radians a second, clockwise.
  Layers layers = every_layer;
  Layers pierces = 0;  ///< It passes through solids on these layers, as if they were sensors.
  bool held = false;   ///< It stays where it is, and nothing meets it.
};

/// A tapered bat that turns about its thick end. It stalls rather than crush a ball.
struct Flipper {
  Vec2 pivot;
  float length = 1;  ///< From the pivot to the centre of the tip.
  float base_radius = 0;
  float tip_radius = 0;
  float angle = 0;
  float spin = 0;  ///< Radians a second, which `step` turns it at.
  Material material;
  Layers layers = every_layer;
};

/// Sets the spin for the next step: speeding up toward `target`, and stopping dead on it.
void drive(Flipper& flipper, float target, float acceleration, float top_spin, float seconds);

Gap gap_between(const Flipper& flipper, Vec2 centre, float radius);

/// A box that slides sideways at any speed. A ball that it would crush, or throw faster than the
/// top speed, slips out over its top or under its bottom.
struct Paddle {
  Rect area;
  Vec2 velocity;  ///< Which `step` moves it at.
  float rounding = 0;
  Material material;
  Layers layers = every_layer;
};

Gap gap_between(const Paddle& paddle, Vec2 centre, float radius);

}  // namespace afterglow::physics
