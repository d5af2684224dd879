#include "afterglow/collide/shapes.hpp"

#include <limits>

#include "afterglow/collide/broad_phase.hpp"
#include "afterglow/core/bounds.hpp"

namespace afterglow {
namespace {

constexpr float never = 2;
constexpr float infinity = std::numeric_limits<float>::infinity();

using Corners = decltype(Piece::corners);

Vec2 edge_of(const Corners& corners, int index) {
  return corners[(index + 1) % corners.size()] - corners[index];
}

double shadow_of(Vec2 point, Vec2 axis) {
  return double{point.x} * axis.x + double{point.y} * axis.y;
}

/// Two convex polygons touch just when their shadows do on the normal of every edge.
float sweep_polygons(const Corners& mover, const Corners& target, Vec2 motion) {
  double first = 0;
  double last = 1;
  const auto narrow = [&](Vec2 axis) {
    double low = infinity;
    double high = -infinity;
    for (const Vec2 from : mover) {
      for (const Vec2 to : target) {
        const double gap = shadow_of(to, axis) - shadow_of(from, axis);
        low = std::min(low, gap);
        high = std::max(high, gap);
      }
    }
    if (const double speed = shadow_of(motion, axis); speed != 0) {
      first = std::max(first, (speed > 0 ? low : high) / speed);
      last = std::min(last, (speed > 0 ? high : low) / speed);
    } else if (low > 0 || high < 0) {
      last = -1;
    }
    return first <= last;
  };
  // These two reject most pairs, and part pieces of no area that lie along one line.
  if (!narrow({1, 0}) || !narrow({0, 1})) return never;
  for (const Corners* corners : {&mover, &target}) {
    for (int index = 0; index < corners->size(); ++index) {
      if (!narrow(perpendicular(edge_of(*corners, index)))) return never;
    }
  }
  return static_cast<float>(first);
}

/// The circle's centre against the piece grown by its radius: the piece itself, a circle on each
/// corner and a slab on each edge.
float sweep_circle(const Piece& circle, const Piece& target, Vec2 motion) {
  const Corners& corners = target.corners;
  float first = sweep_polygons(circle.corners, corners, motion);
  for (int index = 0; index < corners.size(); ++index) {
    const Vec2 corner = corners[index];
    const auto touch = sweep(Circle{circle.corners[0], motion, circle.radius},
                             Circle{.position = corner, .radius = target.radius});
    const Vec2 edge = edge_of(corners, index);
    const Vec2 out = normalised(perpendicular(edge)) * circle.radius;
    Corners slab;
    for (const Vec2 offset : {out, edge + out, edge - out, -out}) slab.push(corner + offset);
    first = std::min({first, touch.value_or(never), sweep_polygons(circle.corners, slab, motion)});
  }
  return first;
}

/// Circles around the bodies, for the broad phase.
Circles circles_around(std::span<const Body> bodies, Scratch& scratch) {
  const auto positions = scratch.take<Vec2>(bodies.size());
  const auto velocities = scratch.take<Vec2>(bodies.size());
  const auto radii = scratch.take<float>(bodies.size());
  for (std::size_t index = 0; index < bodies.size(); ++index) {
    const Body& body = bodies[index];
    const Rect bounds = bounds_of(body);
    positions[index] = bounds.centre();
    velocities[index] = body.velocity;
    // Only the boxes around these circles are compared. The margin covers their rounding.
    const float half = std::max(bounds.size.x, bounds.size.y) / 2;
    radii[index] = half + (half + length(body.position) + length(body.velocity)) * 1e-5F;
  }
  return {positions, velocities, radii};
}

}  // namespace

int piece_count(const Body& body) {
  if (body.shape == nullptr) return 0;
  const auto& [rectangles, triangles, circles] = *body.shape;
  return static_cast<int>(rectangles.size() + triangles.size() + circles.size());
}

Piece piece_of(const Body& body, std::size_t index, Vec2 origin) {
  const auto& [rectangles, triangles, circles] = *body.shape;
  Piece piece;
  const auto add = [&](Vec2 point) {
    piece.corners.push(origin + rotated({point.x, body.flipped ? -point.y : point.y}, body.turn));
  };
  if (index < rectangles.size()) {
    const Vec2 from = rectangles[index].corner;
    const Vec2 to = rectangles[index].end();
    for (const Vec2 corner : {from, Vec2{to.x, from.y}, to, Vec2{from.x, to.y}}) add(corner);
  } else if (index -= rectangles.size(); index < triangles.size()) {
    for (const Vec2 corner : triangles[index]) add(corner);
  } else {
    const Disc& disc = circles[index - triangles.size()];
    add(disc.centre);
    piece.radius = disc.radius;
  }
  return piece;
}

Result<> HitShape::validate() const {
  const Body body{.shape = this};
  if (piece_count(body) > most_pieces) return failure("has more than ", most_pieces, " pieces");
  for (const Rect& rectangle : rectangles) {
    if (std::min(rectangle.size.x, rectangle.size.y) < 0) return failure("has a negative size");
  }
  for (const Disc& disc : circles) {
    if (disc.radius < 0) return failure("has a negative radius");
  }
  const Rect room = Rect{}.grown(largest);
  const Rect bounds = bounds_of(body);
  if (room.contains(bounds.corner) && room.contains(bounds.end())) return {};
  return failure("reaches more than ", largest, " units from its origin");
}

Rect bounds_of(const Body& body) {
  if (piece_count(body) == 0) return {.corner = body.position};
  Bounds bounds;
  for (int index = 0; index < piece_count(body); ++index) {
    const auto [corners, radius] = piece_of(body, index, {});
    for (const Vec2 corner : corners) bounds.add(corner, radius);
  }
  return {body.position + bounds.low, bounds.rect().size};
}

std::optional<float> sweep(const Body& a, const Body& b) {
  // From a's own place, so that no digits are lost far from the field's origin.
  const Vec2 apart = b.position - a.position;
  const Vec2 motion = a.velocity - b.velocity;
  if (!std::isfinite(length(apart) + length(motion) + length(a.turn) + length(b.turn))) return {};
  float first = never;
  for (int of_a = 0; of_a < piece_count(a); ++of_a) {
    const Piece mover = piece_of(a, of_a, {});
    for (int of_b = 0; of_b < piece_count(b); ++of_b) {
      const Piece target = piece_of(b, of_b, apart);
      if (mover.radius > 0) {
        first = std::min(first, sweep_circle(mover, target, motion));
      } else if (target.radius > 0) {
        first = std::min(first, sweep_circle(target, mover, -motion));
      } else {
        first = std::min(first, sweep_polygons(mover.corners, target.corners, motion));
      }
    }
  }
  return first < never ? std::optional{first} : std::nullopt;
}

std::span<const Hit> first_hits(std::span<const Body> movers, std::span<const Body> targets,
                                Scratch& scratch) {
  struct Sweeper final : detail::PairReceiver {
    std::span<const Body> movers, targets;
    std::span<Hit> earliest;

    void receive(std::span<const detail::Pair> pairs) override {
      for (const auto [mover, target] : pairs) {
        const std::optional<float> time = sweep(movers[mover], targets[target]);
        Hit& best = earliest[mover];
        if (time && (*time < best.time || (*time == best.time && target < best.target))) {
          best = {mover, target, *time};
        }
      }
    }
  } sweeper;
  sweeper.movers = movers;
  sweeper.targets = targets;
  sweeper.earliest = scratch.take<Hit>(movers.size());
  std::ranges::fill(sweeper.earliest, Hit{0, 0, never});

  const Scratch::Scope scope{scratch};
  const Circles around_movers = circles_around(movers, scratch);
  const Circles around_targets = circles_around(targets, scratch);
  detail::find_pairs(around_movers, around_targets, scratch, sweeper);
  const auto misses = std::ranges::remove(sweeper.earliest, never, &Hit::time);
  return sweeper.earliest.first(movers.size() - misses.size());
}

}  // namespace afterglow
