#pragma once

#include <limits>

#include "afterglow/core/maths.hpp"

namespace afterglow {

/// The least upright rectangle around all that it has been given.
struct Bounds {
  static constexpr float infinity = std::numeric_limits<float>::infinity();

  Vec2 low{infinity, infinity};
  Vec2 high{-infinity, -infinity};

  constexpr void add(Vec2 point, float radius = 0) {
    low = {std::min(low.x, point.x - radius), std::min(low.y, point.y - radius)};
    high = {std::max(high.x, point.x + radius), std::max(high.y, point.y + radius)};
  }
  constexpr bool empty() const { return low.x > high.x; }
  constexpr Rect rect() const { return {low, high - low}; }

  static constexpr Rect around(const auto& points) {
    Bounds bounds;
    for (const Vec2 point : points) bounds.add(point);
    return bounds.rect();
  }
};

}  // namespace afterglow
