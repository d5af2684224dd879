#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <ostream>
#include <vector>

#include "afterglow/collide/circles.hpp"
#include "afterglow/core/random.hpp"

namespace afterglow {

inline std::ostream& operator<<(std::ostream& out, Hit hit) {
  return out << hit.mover << " hits " << hit.target << " at " << hit.time;
}

struct Scatter {
  Vec2 centre;
  Vec2 size{1000, 1000};
  float speed = 20;
  Range radius{1, 8};
};

inline Vec2 random_offset(Random& random, Vec2 most) {
  return {random.between(-most.x, most.x), random.between(-most.y, most.y)};
}

inline Circle random_circle(Random& random, const Scatter& scatter) {
  return {scatter.centre + random_offset(random, scatter.size / 2),
          random_offset(random, {scatter.speed, scatter.speed}), random.within(scatter.radius)};
}

struct Crowd {
  std::vector<Vec2> position, velocity;
  std::vector<float> radii;

  Crowd& add(Circle circle) {
    position.push_back(circle.position);
    velocity.push_back(circle.velocity);
    radii.push_back(circle.radius);
    return *this;
  }
  Crowd& add(int count, Random& random, const Scatter& scatter = {}) {
    for (int made = 0; made < count; ++made) add(random_circle(random, scatter));
    return *this;
  }
  operator Circles() const { return {position, velocity, radii}; }
};

template <class T>
std::vector<T> copied(std::span<const T> values) {
  return {values.begin(), values.end()};
}

/// Runs `check` on every instruction set that both the build and this processor have.
void on_every_target(auto check) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace afterglow
