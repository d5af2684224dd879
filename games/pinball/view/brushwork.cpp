#include "games/pinball/view/brushwork.hpp"

namespace afterglow::pinball {

Painter blank_field() { return {static_cast<int>(field.size.x), static_cast<int>(field.size.y)}; }

Colour bevelled(Colour colour, physics::Gap gap) {
  const float light = dot(gap.normal, {-0.6F, -0.8F});
  if (gap.size < -1.1F || std::abs(light) < 0.2F) return colour;
  return light > 0 ? lighter(colour, 0.65F) : darker(colour, 0.35F);
}

void paint_raised(Painter& painter, const physics::Shape& shape, Colour colour) {
  painter.for_each_in(bounds_of(shape).grown(1), [&](int x, int y) {
    const physics::Gap gap = gap_between(shape, centre_of(x, y), 0);
    if (gap.size <= 0) painter.dot(x, y, bevelled(colour, gap));
  });
}

void paint_figure(Painter& painter, const Figure& figure) {
  for (const Stroke& stroke : figure.strokes) {
    std::vector<Vec2> points = stroke.points;
    for (Vec2& point : points) point += field.centre();
    if (stroke.fill.alpha > 0) painter.polygon(points, stroke.fill);
    if (stroke.colour.alpha == 0 || stroke.weight == 0) continue;
    for (std::size_t at = 1; at < points.size(); ++at) {
      if (stroke.weight <= 1) {
        painter.line(points[at - 1], points[at], stroke.colour);
      } else {
        painter.capsule(points[at - 1], points[at], stroke.weight / 2, stroke.colour);
      }
    }
  }
}

void paint_text(Painter& painter, std::string_view text, Vec2 centre, Colour colour) {
  const Image letters = lettered(text);
  painter.stamp(letters, static_cast<int>(centre.x) - letters.width / 2,
                static_cast<int>(centre.y) - letters.height / 2, colour);
}

}  // namespace afterglow::pinball
