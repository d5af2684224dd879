// A world that owns its parts, at the scale of a pinball table.
#pragma once

#include <vector>

#include "afterglow/core/random.hpp"
#include "afterglow/physics/step.hpp"

namespace afterglow::physics {

inline constexpr float tick = 1.0F / 120;
inline constexpr float radius = 7;
inline constexpr float fastest = 14000;  ///< Ten times Pinball's top speed.

struct Rig {
  Course course;
  std::vector<Layers> switches;
  std::vector<Ball> balls;
  std::vector<Flipper> flippers;
  std::vector<Paddle> paddles;
  Vec2 gravity;
  float top_speed = 1e9F;
  float rest_speed = 0;

  explicit Rig(std::vector<Solid> solids = {}) : course(std::move(solids), radius) {}

  World world() {
    return {course, switches, balls, flippers, paddles, gravity, top_speed, rest_speed};
  }
  Contacts step() { return physics::step(world(), tick); }
  Ball& serve(Vec2 position, Vec2 velocity) {
    balls = {{.position = position, .velocity = velocity, .radius = radius}};
    return balls[0];
  }
};

inline std::vector<Solid> walls_around(Rect room, Material material = {}) {
  const Vec2 top_right{room.end().x, room.corner.y};
  const Vec2 bottom_left{room.corner.x, room.end().y};
  return {{.shape = segment(room.corner, top_right), .material = material},
          {.shape = segment(top_right, room.end()), .material = material},
          {.shape = segment(room.end(), bottom_left), .material = material},
          {.shape = segment(bottom_left, room.corner), .material = material}};
}

inline Flipper left_flipper(float angle) {
  return {{100, 600}, 52, 7, 4, angle, 0, {.restitution = 0.4F, .friction = 0.2F}};
}

/// As often slow as fast.
inline float any_speed(Random& random, float least = 20) {
  return mix(least, fastest, square(square(random.unit())));
}

inline Vec2 any_velocity(Random& random) {
  const Vec2 way = heading(random.between(-pi, pi));
  return way * any_speed(random);
}

inline Vec2 anywhere(Random& random, Rect area) {
  const float x = random.between(area.corner.x, area.end().x);
  return {x, random.between(area.corner.y, area.end().y)};
}

}  // namespace afterglow::physics
