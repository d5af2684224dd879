// Circles swept over one tick, so that nothing passes through anything however fast it is.
// Results are the same to the bit on every platform and for every size of crowd.
#pragma once

#include <optional>
#include <span>

#include "afterglow/core/maths.hpp"
#include "afterglow/core/scratch.hpp"

namespace afterglow {

/// One with a negative radius, or with a part that is not finite, touches nothing.
struct Circle {
  Vec2 position;  ///< Before the move.
  Vec2 velocity;  ///< This tick's move.
  float radius = 0;
};

/// A crowd, as the columns of a pool: `{.position = shots.position, .radius = 2}`.
struct Circles {
  std::span<const Vec2> position;
  std::span<const Vec2> velocity;  ///< Empty when all are at rest.
  std::span<const float> radii;    ///< Empty when all have `radius`.
  float radius = 0;

  int size() const { return static_cast<int>(position.size()); }
  Circle operator[](int index) const {
    return {position[index], velocity.empty() ? Vec2{} : velocity[index],
            radii.empty() ? radius : radii[index]};
  }
};

/// A crowd of one, which refers to `circle`.
inline Circles only(const Circle& circle) {
  return {{&circle.position, 1}, {&circle.velocity, 1}, {}, circle.radius};
}

struct Hit {
  int mover;
  int target;
  float time;  ///< In [0, 1]. An overlap at the start is 0.

  friend constexpr bool operator==(Hit, Hit) = default;
};

/// When in the tick two circles first touch, if they do.
std::optional<float> sweep(Circle a, Circle b);

/// Each mover's earliest hit, in the order of the movers. A tie goes to the lowest target.
std::span<const Hit> first_hits(Circles movers, Circles targets, Scratch& scratch);

/// Every pair that touches, by mover, then time, then target. The list takes at most half of the
/// free scratch memory (43,000 hits a megabyte); a longer one loses its end.
std::span<const Hit> all_hits(Circles movers, Circles targets, Scratch& scratch);

/// For each point, the index of the nearest candidate, or -1 if there is none. A tie goes to the
/// lowest.
std::span<const int> nearest(std::span<const Vec2> from, std::span<const Vec2> candidates,
                             Scratch& scratch);

}  // namespace afterglow
