#include "afterglow/draw/figure.hpp"

namespace afterglow {

Figure Figure::polygon(float radius, int sides, Colour fill) {
  Stroke outline{.fill = fill};
  for (int corner = 0; corner <= sides; ++corner) {
    outline.points.push_back(heading(tau * (corner % sides) / sides - pi / 2) * radius);
  }
  return {.strokes = {outline}, .size = 2 * radius};
}

Figure Figure::circle(float radius, Colour fill) {
  return polygon(radius, 12 + static_cast<int>(8 * std::sqrt(radius)), fill);
}

Figure Figure::box(Vec2 size, Colour fill) {
  const auto [x, y] = size / 2;
  const Stroke outline{.points = {{-x, -y}, {x, -y}, {x, y}, {-x, y}, {-x, -y}}, .fill = fill};
  return {.strokes = {outline}, .size = std::max(size.x, size.y)};
}

}  // namespace afterglow
