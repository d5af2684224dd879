#pragma once

#include <span>
#include <vector>

#include "afterglow/core/maths.hpp"

namespace afterglow {

/// Where the level line at `y` crosses a polygon's edges, from left to right. By the even-odd rule,
/// the inside runs from the first to the second, from the third to the fourth, and so on.
inline void find_crossings(std::span<const Vec2> corners, float y, std::vector<float>& crossings) {
  crossings.clear();
  Vec2 from = corners.back();
  for (const Vec2 to : corners) {
    if ((from.y > y) != (to.y > y)) {
      crossings.push_back(mix(from.x, to.x, (y - from.y) / (to.y - from.y)));
    }
    from = to;
  }
  std::ranges::sort(crossings);
}

}  // namespace afterglow
