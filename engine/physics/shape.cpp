#include "afterglow/physics/shape.hpp"

#include <array>

#include "afterglow/core/bounds.hpp"

namespace afterglow::physics {
namespace {

Gap gap_to_point(Vec2 point, Vec2 centre) {
  const float size = distance(centre, point);
  return {size, size > 0 ? (centre - point) / size : Vec2{0, -1}};
}

Gap gap_to_segment(const Shape& line, Vec2 centre) {
  const Vec2 along = line.to - line.from;
  const float share = dot(centre - line.from, along);
  if (share <= 0) return gap_to_point(line.from, centre);
  if (share >= length_squared(along)) return gap_to_point(line.to, centre);
  const Vec2 normal = perpendicular(along) / length(along);
  const float height = dot(centre - line.from, normal);
  return height < 0 ? Gap{-height, -normal} : Gap{height, normal};
}

Gap gap_to_box(const Shape& box, Vec2 centre) {
  const Vec2 before = box.from - centre;
  const Vec2 after = centre - box.to;
  const Vec2 side{before.x > after.x ? -1.0F : 1.0F, before.y > after.y ? -1.0F : 1.0F};
  const Vec2 out{std::max(before.x, after.x), std::max(before.y, after.y)};
  // So near a face that rounding could not tell it from the neighbouring box's face.
  constexpr float as_good_as_flat = 0x1p-9F;
  if (std::min(out.x, out.y) > std::abs(std::max(out.x, out.y)) * as_good_as_flat) {
    return gap_to_point({}, {out.x * side.x, out.y * side.y});
  }
  return out.x > out.y ? Gap{out.x, {side.x, 0}} : Gap{out.y, {0, side.y}};
}

/// Whether a point lies in the slice of the plane that the arc spans.
bool faces(const Shape& arc, Vec2 point) {
  const bool after_start = cross(arc.from - arc.centre, point - arc.centre) >= 0;
  const bool before_end = cross(point - arc.centre, arc.to - arc.centre) >= 0;
  return arc.wide ? after_start || before_end : after_start && before_end;
}

Gap gap_to_arc(const Shape& arc, Vec2 centre) {
  if (!faces(arc, centre)) {
    const bool start = length_squared(centre - arc.from) < length_squared(centre - arc.to);
    return gap_to_point(start ? arc.from : arc.to, centre);
  }
  const Gap out = gap_to_point(arc.centre, centre);
  if (out.size < arc.radius) return {arc.radius - out.size, -out.normal};
  return {out.size - arc.radius, out.normal};
}

/// The distance from a convex shape never falls faster than it is falling now.
float clear_of_convex(Gap gap, Vec2 velocity, float depth) {
  return time_to_close(std::max(gap.size, 0.0F) + depth, -dot(velocity, gap.normal));
}

float clear_of_arc(const Shape& arc, Vec2 centre, float radius, Vec2 velocity, Gap gap,
                   float depth) {
  const Vec2 offset = centre - arc.centre;
  if (faces(arc, centre)) {
    if (dot(offset, gap.normal) > 0) return clear_of_convex(gap, velocity, depth);
    // From the inside, the wall curves to meet a straight path.
    return time_to_close(std::max(gap.size, 0.0F) + depth, -dot(velocity, gap.normal),
                         length_squared(velocity) / std::max(length(offset), depth));
  }
  // Until it crosses into the arc's slice, the ball can meet only the ends.
  float time = never;
  for (const Vec2 end : {arc.from, arc.to}) {
    Gap to_end = gap_to_point(end, centre);
    to_end.size -= arc.thickness + radius;
    const Vec2 edge = (end - arc.centre) / arc.radius;
    const float beside = cross(edge, offset);
    const float across = cross(edge, velocity);
    time = std::min({time, clear_of_convex(to_end, velocity, depth),
                     time_to_close(std::abs(beside) + depth, beside > 0 ? -across : across)});
  }
  return time;
}

}  // namespace

Shape segment(Vec2 from, Vec2 to, float thickness) {
  return {.from = from, .to = to, .thickness = thickness};
}

Shape circle(Vec2 centre, float radius) { return segment(centre, centre, radius); }

Shape arc(Vec2 centre, float radius, float from, float sweep, float thickness) {
  const float start = std::min(from, from + sweep);
  const Vec2 first = centre + heading(start) * radius;
  const Vec2 last =
      std::abs(sweep) < tau ? centre + heading(start + std::abs(sweep)) * radius : first;
  const bool wide = std::abs(sweep) > pi;
  if (radius <= 0 || (first == last && !wide)) return circle(first, thickness);
  return {Shape::Kind::arc, first, last, thickness, centre, radius, wide};
}

Shape box(Rect area, float rounding) {
  const float thickness = std::min({rounding, area.size.x / 2, area.size.y / 2});
  const Rect core = area.grown(-thickness);
  return {.kind = Shape::Kind::box, .from = core.corner, .to = core.end(), .thickness = thickness};
}

Rect bounds_of(const Shape& shape) {
  if (shape.kind == Shape::Kind::arc) {
    return Rect{shape.centre, {}}.grown(shape.radius + shape.thickness);
  }
  return Bounds::around(std::array{shape.from, shape.to}).grown(shape.thickness);
}

Gap gap_between(const Shape& shape, Vec2 centre, float radius) {
  const Gap gap = shape.kind == Shape::Kind::segment ? gap_to_segment(shape, centre)
                  : shape.kind == Shape::Kind::box   ? gap_to_box(shape, centre)
                                                     : gap_to_arc(shape, centre);
  return {gap.size - shape.thickness - radius, gap.normal};
}

float time_to_close(float room, float speed, float acceleration) {
  if (acceleration <= 0) return speed > room * 0x1p-40F ? room / speed : never;
  const float arrival = std::sqrt(square(speed) + 2 * acceleration * room);
  // The same root either way, in the form that does not cancel.
  return speed > 0 ? 2 * room / (speed + arrival)
                   : std::min((arrival - speed) / acceleration, never);
}

float clear_time(const Shape& shape, Vec2 centre, float radius, Vec2 velocity, Gap gap,
                 float depth) {
  if (shape.kind != Shape::Kind::arc) return clear_of_convex(gap, velocity, depth);
  const float head_on = time_to_close(std::max(gap.size, 0.0F) + depth, length(velocity));
  return std::max(head_on, clear_of_arc(shape, centre, radius, velocity, gap, depth));
}

}  // namespace afterglow::physics
