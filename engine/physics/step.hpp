// Moves balls, flippers and paddles through one tick. No ball passes through anything, at any
// speed.
//
//   for (const Contact& contact : step({.course = rules.course, .balls = state.balls}, 1.0F / 120))
//     if (contact.with == Body::solid) break_brick(contact.index);
#pragma once

#include <span>

#include "afterglow/core/list.hpp"
#include "afterglow/physics/course.hpp"

namespace afterglow::physics {

inline constexpr int most_balls = 64;

struct World {
  const Course& course;
  /// The layers that each solid is on now, in place of its own; 0 switches it off. Solids past the
  /// end of this keep their own.
  std::span<const Layers> switches;
  std::span<Ball> balls;
  std::span<Flipper> flippers;
  std::span<Paddle> paddles;

  Vec2 gravity;
  float top_speed = 1e9F;  ///< No ball ends a step faster.
  float rest_speed = 0;    ///< A ball that closes more slowly does not bounce, and so can roll.
  float drag = 0;          ///< The share of its speed that a ball loses in a second.
  float spin_drag = 0;     ///< And of its spin.
  bool balls_collide = true;
  float ball_restitution = 1;
};

enum class Body : std::uint8_t { solid, flipper, paddle, ball };

struct Contact {
  int ball = 0;
  Body with = Body::solid;
  int index = 0;        ///< Among the solids, flippers, paddles or balls.
  Vec2 at;              ///< Where the ball's centre was.
  Vec2 normal;          ///< Toward the ball.
  float speed = 0;      ///< At which they closed.
  float seconds = 0;    ///< Since the step began.
  bool passed = false;  ///< A sensor, the back of a gate, or a solid that the ball pierces.
  bool kicked = false;
};

/// In order of time. Those past the capacity happen, and are not listed.
using Contacts = List<Contact, 256>;

Contacts step(const World& world, float seconds);

/// Whether a ball is sunk into a wall, a flipper or a paddle: for a game's invariants. Only the
/// game can put it there, and `step` then lets it out.
bool embedded(const World& world, const Ball& ball);

}  // namespace afterglow::physics
