#include "afterglow/physics/bodies.hpp"

namespace afterglow::physics {

void drive(Flipper& flipper, float target, float acceleration, float top_spin, float seconds) {
  const float left = target - flipper.angle;
  if (std::abs(left) < 0x1p-16F) {
    flipper.angle = target;
    flipper.spin = 0;
    return;
  }
  const float way = left > 0 ? 1 : -1;
  const float faster = std::max(flipper.spin * way, 0.0F) + acceleration * seconds;
  flipper.spin = way * std::min({faster, top_spin, std::abs(left) / seconds});
}

Gap gap_between(const Flipper& flipper, Vec2 centre, float radius) {
  const Vec2 along = heading(flipper.angle);
  const Vec2 offset = centre - flipper.pivot;
  const float lean =
      std::clamp((flipper.base_radius - flipper.tip_radius) / flipper.length, -1.0F, 1.0F);
  const float side = cross(along, offset) < 0 ? -1 : 1;
  const Vec2 normal = rotated({lean, side * std::sqrt(1 - square(lean))}, along);
  // How far along the flat face the ball is, from where that face leaves the base.
  const float reach = cross(offset, normal) * side;
  if (reach <= 0) return gap_between(circle(flipper.pivot, flipper.base_radius), centre, radius);
  if (reach >= flipper.length * cross(along, normal) * side) {
    const Vec2 tip = flipper.pivot + along * flipper.length;
    return gap_between(circle(tip, flipper.tip_radius), centre, radius);
  }
  return {dot(offset, normal) - flipper.base_radius - radius, normal};
}

Gap gap_between(const Paddle& paddle, Vec2 centre, float radius) {
  return gap_between(box(paddle.area, paddle.rounding), centre, radius);
}

}  // namespace afterglow::physics
