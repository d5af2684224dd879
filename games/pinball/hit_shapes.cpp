#include "games/pinball/hit_shapes.hpp"

#include "games/pinball/view/display.hpp"

namespace afterglow::pinball {
namespace {

constexpr Vec2 field_corner{0, backbox_height};

/// Joins the points of a convex body that are nearest to places far off all round it, so the
/// outline comes from the very function that a ball meets.
template <int Corners>
void outline_convex(const auto& body, Vec2 inside, float angle, Inspection& inspection) {
  std::array<Vec2, Corners> corners;
  for (int corner = 0; corner < Corners; ++corner) {
    const Vec2 afar = inside + heading(angle + tau * (corner + 0.5F) / Corners) * 2000;
    const physics::Gap gap = gap_between(body, afar, 0);
    corners[corner] = field_corner + afar - gap.normal * gap.size;
  }
  inspection.polygon(corners);
}

void outline_arc(const physics::Shape& arc, Inspection& inspection) {
  const float start = angle_of(arc.from - arc.centre);
  float sweep = angle_of(arc.to - arc.centre) - start;
  if (sweep < 0 || (sweep == 0 && arc.wide)) sweep += tau;
  const int chords = 1 + static_cast<int>(sweep * std::sqrt(arc.radius) / 2);
  for (const float radius : {arc.radius - arc.thickness, arc.radius + arc.thickness}) {
    const auto point = [&](int step) {
      return field_corner + arc.centre + heading(start + sweep * step / chords) * radius;
    };
    for (int chord = 0; chord < chords; ++chord) inspection.line(point(chord), point(chord + 1));
  }
}

void outline(const physics::Shape& shape, Inspection& inspection) {
  if (shape.kind == physics::Shape::Kind::arc) return outline_arc(shape, inspection);
  if (shape.from == shape.to) return inspection.circle(field_corner + shape.from, shape.thickness);
  outline_convex<8>(shape, shape.from, angle_of(shape.to - shape.from), inspection);
}

}  // namespace

void outline_bodies(const State& state, const Rules& rules, Inspection& inspection) {
  const Table& table = rules.tables[state.table];
  for (int index = 0; const physics::Solid& solid : table.course.solids()) {
    const Part& part = table.parts[index];
    const bool down = index++ < table.drop_targets && state.shots[part.shot].is_lit(part.piece);
    if (!down) outline(solid.shape, inspection);
  }
  for (const physics::Flipper& flipper : state.flippers) {
    outline_convex<16>(flipper, flipper.pivot, flipper.angle, inspection);
  }
  for (int ball = 0; ball < most_balls; ++ball) {
    if (!state.trips[ball].in_play) continue;
    inspection.circle(field_corner + state.balls[ball].position, ball_radius);
  }
}

}  // namespace afterglow::pinball
