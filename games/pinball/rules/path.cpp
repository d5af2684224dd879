#include "games/pinball/rules/path.hpp"

namespace afterglow::pinball {
namespace {

/// A straight run, and the bend that follows it.
struct Leg {
  Vec2 from, to;
  Vec2 right;
  float radius = 0;  ///< Negative for a bend to the left.
  float turn = 0;

  Vec2 centre() const { return to + right * radius; }
};

std::vector<Leg> legs_of(const Path& path) {
  std::vector<Leg> legs;
  Vec2 from = path.empty() ? Vec2{} : path[0].at;
  for (std::size_t at = 1; at < path.size(); ++at) {
    const Vec2 corner = path[at].at;
    const Vec2 in = normalised(corner - path[at - 1].at);
    const Vec2 onward = at + 1 < path.size() ? path[at + 1].at - corner : Vec2{};
    const Vec2 out = normalised(onward);
    const float turn = angle_of({dot(in, out), cross(in, out)});
    const Vec2 half = heading(turn / 2);
    if (path[at].radius <= 0 || std::abs(turn) < 0.01F || std::abs(turn) > 3) {
      legs.push_back({from, corner, perpendicular(in)});
      from = corner;
      continue;
    }
    // A bend that lacks room is made tighter.
    const float cut = std::min(
        {path[at].radius * std::abs(half.y) / half.x, distance(from, corner), length(onward)});
    legs.push_back({from, corner - in * cut, perpendicular(in), cut * half.x / half.y, turn});
    from = corner + out * cut;
  }
  return legs;
}

}  // namespace

std::vector<physics::Shape> trace(const Path& path, float thickness, float offset) {
  std::vector<physics::Shape> shapes;
  for (const Leg& leg : legs_of(path)) {
    const Vec2 end = leg.to + leg.right * offset;
    shapes.push_back(physics::segment(leg.from + leg.right * offset, end, thickness));
    if (leg.turn == 0) continue;
    const Vec2 spoke = end - leg.centre();
    shapes.push_back(
        physics::arc(leg.centre(), length(spoke), angle_of(spoke), leg.turn, thickness));
  }
  return shapes;
}

std::vector<Vec2> flatten(const Path& path) {
  std::vector<Vec2> points;
  for (const Leg& leg : legs_of(path)) {
    if (points.empty()) points.push_back(leg.from);
    points.push_back(leg.to);
    const int steps = static_cast<int>(std::ceil(std::abs(leg.turn) * 10));
    for (int step = 1; step <= steps; ++step) {
      points.push_back(leg.centre() +
                       rotated(leg.to - leg.centre(), heading(leg.turn * step / steps)));
    }
  }
  return points;
}

Path mirrored(Path path, float middle) {
  std::ranges::reverse(path);
  for (Point& point : path) point.at.x = 2 * middle - point.at.x;
  return path;
}

}  // namespace afterglow::pinball
