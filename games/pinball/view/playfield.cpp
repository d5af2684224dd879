#include "games/pinball/view/playfield.hpp"

#include "games/pinball/rules/path.hpp"
#include "games/pinball/view/brushwork.hpp"

namespace afterglow::pinball {
namespace {

using physics::circle;
using physics::segment;

void paint_bulb(Painter& floor, Vec2 at, float reach, Colour colour = bulb) {
  for (const float share : {1.0F, 0.75F, 0.5F}) floor.disc(at, reach * share, colour.faded(0.08F));
}

void paint_shooter_lane(Painter& floor, Vec2 plunger) {
  constexpr std::array wood{rgb(0x8a5a2c), rgb(0xa87038), rgb(0xb88448), rgb(0x9c6832)};
  const Rect lane{{plunger.x - 8, plunger.y - 280}, {16, 320}};
  floor.for_each_in(lane, [&](int x, int y) {
    const Colour grain = wood[static_cast<unsigned>(x * 7 + (y + x * x * 13) / 40) % wood.size()];
    floor.dot(x, y, {grain, (y - lane.corner.y) / 40});
  });
  for (int arrow = 0; arrow < 3; ++arrow) {
    const Vec2 tip = plunger - Vec2{0, 50 + 12.0F * arrow};
    floor.polygon(std::array{tip, tip + Vec2{4.5F, 7}, tip + Vec2{-4.5F, 7}}, rgb(0x582c14));
  }
}

/// What is let into the floor, or shines on it.
void paint_fittings(Painter& floor, const Shot& shot, const Theme& theme) {
  for (int piece = 0; piece < pieces_of(shot); ++piece) {
    const Vec2 at = shape_of(shot, piece).from;
    if (shot.kind == Kind::lanes) {
      floor.box({at - Vec2{1.5F, 5}, {3, 11}}, theme.ink);
      floor.box({at - Vec2{0.5F, 4}, {1, 9}}, lighter(steel, 0.5F));
    } else if (shot.kind == Kind::bumpers) {
      paint_bulb(floor, at, 26, theme.bumper);
      floor.disc(at + Vec2{2, 4}, bumper_radius + 1, shadow);
    } else if (shot.kind == Kind::saucer) {
      paint_bulb(floor, at, 22);
      paint_raised(floor, circle(at, 7.5F), steel);
      floor.disc(at, 5.8F, darker(steel, 0.7F));
      floor.disc(at - Vec2{0.5F, 1}, 4.6F, black);
    } else if (shot.kind == Kind::drops) {
      floor.capsule(at, shape_of(shot, piece).to, 2, theme.ink);
    }
  }
}

void paint_cabinet(Painter& floor, const Path& rim, const Theme& theme) {
  Painter inside = blank_field();
  inside.polygon(flatten(rim), white);
  const std::array shades{lighter(theme.cabinet, 0.12F), theme.cabinet,
                          darker(theme.cabinet, 0.4F)};
  floor.for_each_in(field, [&](int x, int y) {
    if (inside.image.at(x, y).alpha > 0) return;
    const float from_corner = std::min<float>(x, field.size.x - x) + y % 400;
    const bool stripe = from_corner < 60 && static_cast<int>(from_corner) % 12 < 3;
    floor.dot(x, y, stripe ? darker(theme.rubber, 0.3F) : dithered(shades, x, y, from_corner / 90));
  });
}

/// The theme's printed sheet, cut to the islands and the slingshots, with a clear edge.
Image cut_plastics(const Table& table, const Theme& theme) {
  Painter cut = blank_field();
  for (const Wall& wall : table.walls) {
    if (wall.kind == Build::island) cut.polygon(flatten(wall.path), white);
  }
  for (const auto& [top, bottom, back] : table.slings) {
    cut.polygon(std::array{top.at, bottom.at, back.at}, white);
  }
  Painter sheet = blank_field();
  sheet.gradient(field, theme.plastic);
  paint_figure(sheet, theme.plastics);
  const auto kept = [&](int x, int y) {
    return !field.contains(centre_of(x, y)) || cut.image.at(x, y).alpha > 0;
  };
  sheet.for_each_in(field, [&](int x, int y) {
    if (!kept(x - 2, y) || !kept(x, y - 2)) sheet.dot(x, y, white.faded(0.3F));
    if (!kept(x + 2, y) || !kept(x, y + 2)) sheet.dot(x, y, shadow);
    if (!kept(x, y)) sheet.image.at(x, y) = {};
  });
  return std::move(sheet.image);
}

void paint_post(Painter& painter, Vec2 at, float radius, const Theme& theme) {
  paint_raised(painter, circle(at, radius + 0.5F), ivory);
  painter.disc(at, radius - 0.7F, theme.rubber);
}

Image paint_hardware(const Table& table, const Theme& theme) {
  Painter painter = blank_field();
  for (const auto& [top, bottom, back] : table.slings) {
    for (const auto& [from, to] : {std::pair{top, bottom}, {bottom, back}, {back, top}}) {
      paint_raised(painter, segment(from.at, to.at, post_radius), ivory);
    }
  }
  painter.stamp(cut_plastics(table, theme), 0, 0);
  for (const Wall& wall : table.walls) {
    if (wall.kind == Build::gate) continue;
    const bool rubber = wall.kind == Build::rubber;
    for (const physics::Shape& shape : trace(wall.path, rubber ? 2 : rail_thickness + 0.2F)) {
      paint_raised(painter, shape, rubber ? ivory : steel);
    }
  }
  for (const Point& post : table.posts) {
    paint_post(painter, post.at, std::max(post.radius, post_radius), theme);
  }
  for (const auto& sling : table.slings) {
    for (const Point& corner : sling) paint_post(painter, corner.at, post_radius, theme);
  }
  return std::move(painter.image);
}

void paint_card(Painter& floor, Vec2 centre, std::string_view text, const Theme& theme) {
  paint_raised(floor, physics::box({centre - Vec2{20, 5}, {41, 11}}, 1), ivory);
  paint_text(floor, fitted(text, 37), centre, theme.ink);
}

}  // namespace

Image paint_floor(const Table& table, const Theme& theme) {
  Painter floor = blank_field();
  floor.gradient(field, theme.floor);
  paint_figure(floor, theme.playfield);
  paint_shooter_lane(floor, table.plunger.at);
  for (const Shot& shot : table.shots) paint_fittings(floor, shot, theme);
  for (const auto& [top, bottom, back] : table.slings) {
    paint_bulb(floor, (top.at + bottom.at + back.at) / 3, 34);
  }
  for (const Wall& wall : table.walls) {
    if (wall.kind == Build::rim) paint_cabinet(floor, wall.path, theme);
    if (wall.kind != Build::gate) continue;
    for (const physics::Shape& wire : trace(wall.path, 0.9F)) {
      paint_raised(floor, wire, darker(steel, 0.25F));
    }
  }
  const Image hardware = paint_hardware(table, theme);
  floor.stamp(hardware, 2, 3, shadow);
  floor.stamp(outlined(hardware, theme.ink), -1, -1);

  const float cards = field.size.y - 9;
  paint_card(floor, {table.middle - 93, cards}, table.title, theme);
  paint_card(floor, {table.middle + 92, cards}, Label{table.scoring.balls.value, " balls"}, theme);
  return std::move(floor.image);
}

}  // namespace afterglow::pinball
