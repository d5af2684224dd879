#include "games/breakout/view/masonry.hpp"

#include "afterglow/draw/paint.hpp"

namespace afterglow::breakout {
namespace {

constexpr int most_quads_a_brick = 12;
/// A level's bricks are laid from the top down, in the half second before it can be served.
constexpr int cells_laid_a_tick = 10;
constexpr Vec2 shadow_offset{2, 3};
constexpr float lantern_reach = 44;
constexpr float dusk_seconds = 0.6F;
constexpr Colour armour = rgb(0xb4c0d8);

Sprite mark(Atlas& atlas, std::string_view rows) {
  return atlas.picture(image_from_rows(rows, {{'#', rgb(0xfffbe8)},
                                              {'o', rgb(0x20143c)},
                                              {'y', rgb(0xffe030)},
                                              {'r', rgb(0xff8a1c)},
                                              {'+', rgb(0xc8d0ec)}}));
}

bool is_unseen(const Brick& brick) {
  return brick.kind == Kind::hidden && brick.hits == brick.strength;
}

/// Calls `visit(brick, area)` for each brick that stands in the first so many cells.
void for_each_brick(const Wall& wall, int cells, auto visit) {
  for (int cell = 0; cell < cells; ++cell) {
    if (wall.bricks[cell].hits > 0) visit(wall.bricks[cell], wall.area(cell));
  }
}

/// A steel rim, with a riveted plate at each end where there is room.
void draw_armoured(DrawList& draw, Rect area, Colour colour, Colour tint) {
  const auto [corner, size] = area;
  const float plate = size.x > cell_size ? 3 : 1;
  const Rect face{corner + Vec2{plate, 1}, size - Vec2{2 * plate + 1, 3}};
  draw.box(area, night);
  draw.box({corner, size - Vec2{1, 1}}, shaded(armour, 0.2F) * tint);
  draw.box({corner, size - Vec2{2, 2}}, lit(armour, 0.6F) * tint);
  draw.box(face, shaded(colour, 0.7F) * tint);
  draw.box({face.corner + Vec2{1, 1}, face.size - Vec2{1, 1}}, shaded(colour, 0.12F) * tint);
  if (plate == 1) return;
  for (const float x : {1.0F, size.x - 3}) draw.box({corner + Vec2{x, 3}, {1, 1}}, night);
}

void draw_bevelled(DrawList& draw, Rect area, Colour colour, Colour tint) {
  const auto [corner, size] = area;
  draw.box(area, shaded(colour, 0.8F) * tint);
  draw.box({corner, size - Vec2{1, 1}}, shaded(colour, 0.35F) * tint);
  draw.box({corner, size - Vec2{2, 2}}, lit(colour, 0.4F) * tint);
  draw.box({corner + Vec2{1, 1}, size - Vec2{3, 3}}, colour * tint);
  draw.box({corner, {3, 1}}, lit(colour, 0.85F) * tint);
}

/// Brackets around the last bricks, while the balls are drawn to them.
void draw_reticle(const Scene& scene, Rect area) {
  const Rect frame = area.grown(2 + 2 * scene.pulse(1.5F));
  for (const Vec2 side : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
    for (const Vec2 arm : {Vec2{4, 1}, Vec2{1, 4}}) {
      const Vec2 room = frame.size - arm;
      scene.draw.box({frame.corner + Vec2{room.x * side.x, room.y * side.y}, arm}, gold);
    }
  }
}

}  // namespace

Masonry::Masonry(Studio& studio)
    : studs_{mark(studio.atlas, "#o\noo"), mark(studio.atlas, "#o.#o\noo.oo"),
             mark(studio.atlas, "#o#o#o\noooooo"),
             mark(studio.atlas, "#o.#o\noo.oo\n#o.#o\noo.oo")},
      crack_(mark(studio.atlas, "..o..\n..o..\n.o.o.\n.o..o\no.o..\n..o..")),
      gem_(mark(studio.atlas, ".#.\n###\n.#.")),
      layer_(studio.draw.add_layer(stage_area, brick_cells * most_quads_a_brick)) {
  Atlas& atlas = studio.atlas;
  marks_[Kind::healing] = mark(atlas, ".o#o.\noo#oo\n#####\noo#oo\n.o#o.");
  marks_[Kind::explosive] = mark(atlas, ".ryyr.\nryyyyr\nyy##yy\nryyyyr\n.ryyr.");
  marks_[Kind::growing] = mark(atlas, "##.##\no###o\n.o#o.\n..#..");
  marks_[Kind::metal] = mark(atlas, "...##.\n..##.+\n.##.+.\n##.+..");
  marks_[Kind::chaotic] = mark(atlas, ".#...#\n#o#.#o\no.o#o.\n...o..");
  marks_[Kind::shielded] = mark(atlas, "o+..o+\n.o+o+.\n.+o+o.\n+o..+o");
}

void Masonry::draw_brick(DrawList& draw, const Brick& brick, Rect area, float light) const {
  const Colour tint = mix(night, white, light);
  (brick.hits > 1 ? draw_armoured : draw_bevelled)(draw, area, colour_of(brick), tint);

  const Vec2 middle = area.centre() - Vec2{0, 1};
  const Vec2 aside{brick.width > 1 ? area.size.x / 2 - 4 : 0, 0};
  const std::array<float, Brick::most_hits - 1> cracks{-aside.x, aside.x * 0.6F + 1,
                                                       -aside.x / 2 - 1};
  for (const float x : std::span{cracks}.first(brick.strength - brick.hits)) {
    draw.sprite(crack_, middle + Vec2{x, 1}, {.tint = tint});
  }
  if (marks_[brick.kind] != Sprite{}) {
    draw.sprite(marks_[brick.kind], middle, {.tint = tint});
  } else if (brick.kind != Kind::plain) {
    draw.sprite(studs_[brick.hits - 1], middle + Vec2{0, 1}, {.tint = tint});
  }
  if (brick.bonus != Bonus::none && (brick.width > 1 || brick.kind == Kind::plain)) {
    draw.sprite(gem_, middle + aside, {.tint = tint});
  }
}

/// In the dark, each ball is a lantern.
void Masonry::draw_darkness(const Scene& scene) const {
  const Rect inside = court_in(scene.state, scene.rules);
  scene.draw.box({inside.corner, {inside.size.x, stage_area.size.y}}, night.faded(darkness_));
  for_each_brick(scene.state.wall, brick_cells, [&](const Brick& brick, Rect area) {
    float light = 0;
    for (const Ball& ball : scene.state.balls) {
      const Vec2 at = scene.placed(ball);
      light = std::max(light, 1 - distance(at, area.clamp(at)) / lantern_reach);
    }
    if (light > 0 && !is_unseen(brick)) {
      draw_brick(scene.draw, brick, area, mix(1, light, darkness_));
    }
  });
}

void Masonry::draw(const Scene& scene) {
  const Wall& wall = scene.state.wall;
  DrawList& draw = scene.draw;
  const int laid =
      std::min(scene.state.level_age, brick_cells / cells_laid_a_tick) * cells_laid_a_tick;
  std::uint64_t shown = 0;
  for_each_brick(wall, laid, [&](const Brick& brick, Rect area) {
    shown = hash_of(brick, hash_of(area.corner, shown));
  });
  const Rect inside = court_in(scene.state, scene.rules);
  draw.layer(layer_, shown, [&] {
    // No two shadows overlap, so the layer blends to the same pixels as drawing them one by one.
    for_each_brick(wall, laid, [&](const Brick& brick, Rect area) {
      if (is_unseen(brick)) return;
      const Vec2 corner = area.corner + shadow_offset;
      draw.box({corner, inside.clamp(corner + area.size) - corner}, black.faded(0.35F));
    });
    for_each_brick(wall, laid, [&](const Brick& brick, Rect area) {
      if (!is_unseen(brick)) return draw_brick(draw, brick, area);
      for (const float x : strides(2, area.size.x, 4)) {
        draw.box({area.corner + Vec2{x, 3}, {1, 1}}, shaded(colour_of(brick), 0.5F));
      }
    });
  });

  const float toward = scene.state.has(Bonus::darkness) ? 1 : -1;
  darkness_ = saturate(darkness_ + toward * scene.frame.seconds / dusk_seconds);
  if (darkness_ > 0) draw_darkness(scene);
  if (!homing(scene.state, scene.rules)) return;
  for_each_brick(wall, brick_cells, [&](const Brick& brick, Rect area) {
    if (must_clear(brick.kind)) draw_reticle(scene, area);
  });
}

}  // namespace afterglow::breakout
