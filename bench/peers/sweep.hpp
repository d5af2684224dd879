// The usual quadratic, for peers that cannot sweep one moving circle against another. sweep.ts is
// the same in JavaScript.
#pragma once

#include "afterglow/collide/circles.hpp"
#include "bench/scenes/swarm.hpp"

namespace afterglow::bench {

/// One of a crowd.
struct Body {
  const Swarm::Crowd* crowd;
  std::size_t index;
  float earliest = INFINITY;

  Circle circle() const { return {crowd->position[index], crowd->velocity[index], crowd->radius}; }

  /// Around its whole move: left, top, right and bottom.
  std::array<float, 4> box() const {
    const auto [from, move, radius] = circle();
    const Vec2 to = from + move;
    return {std::min(from.x, to.x) - radius, std::min(from.y, to.y) - radius,
            std::max(from.x, to.x) + radius, std::max(from.y, to.y) + radius};
  }

  void sweep_against(const Body& other) {
    const Circle a = circle();
    const Circle b = other.circle();
    const auto product = [](Vec2 u, Vec2 v) { return double{u.x} * v.x + double{u.y} * v.y; };
    const Vec2 gap = b.position - a.position;
    const Vec2 motion = a.velocity - b.velocity;
    const double clearance = product(gap, gap) - square(a.radius + b.radius);
    const double closing = product(gap, motion);
    const double discriminant = closing * closing - product(motion, motion) * clearance;
    if (clearance <= 0) {
      earliest = 0;
    } else if (discriminant >= 0 && closing > 0) {
      const double time = (closing - std::sqrt(discriminant)) / product(motion, motion);
      if (time <= 1) earliest = std::min(earliest, static_cast<float>(time));
    }
  }
};

}  // namespace afterglow::bench
