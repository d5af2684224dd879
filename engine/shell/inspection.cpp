#include "afterglow/shell/inspection.hpp"

namespace afterglow {

void Inspection::circle(Vec2 centre, float radius) {
  const int sides = std::min(64, 6 + static_cast<int>(3 * std::sqrt(std::abs(radius))));
  const auto corner = [&](int side) { return centre + heading(tau * side / sides) * radius; };
  for (int side = 0; side < sides; ++side) line(corner(side), corner(side + 1));
}

void Inspection::polygon(std::span<const Vec2> corners) {
  for (std::size_t side = 0; side < corners.size(); ++side) {
    line(corners[side], corners[(side + 1) % corners.size()]);
  }
}

void Inspection::box(Rect area) {
  const Vec2 end = area.end();
  polygon(std::array{area.corner, Vec2{end.x, area.corner.y}, end, Vec2{area.corner.x, end.y}});
}

}  // namespace afterglow
