#include "games/breakout/view/backdrop.hpp"

#include "games/breakout/view/scenery.hpp"

namespace afterglow::breakout {
namespace {

constexpr float joint_length = 30;

/// A length of pipe, lit from the top left, with a lamp in it.
void draw_joint(DrawList& draw, Rect area, const ThemeLook& look) {
  draw.box(area, shaded(look.rail, 0.8F));
  draw.box({area.corner, area.size - Vec2{1, 1}}, lit(look.rail, 0.25F));
  draw.box({area.corner + Vec2{1, 1}, area.size - Vec2{2, 2}}, shaded(look.rail, 0.4F));
  draw.box({area.corner + Vec2{1, 1}, area.size - Vec2{3, 3}}, look.rail);
  const Vec2 lamp = area.size.x == area.size.y  ? Vec2{2, 2}
                    : area.size.x > area.size.y ? Vec2{8, 1}
                                                : Vec2{1, 8};
  const Rect glass{area.centre() - lamp / 2, lamp};
  draw.box(glass.grown(1), shaded(look.rail, 0.65F));
  draw.box(glass, look.light);
}

void draw_side_rails(DrawList& draw, Rect inside, Range height, const ThemeLook& look) {
  for (const float y : strides(height.low, height.high, joint_length)) {
    const Vec2 size{inside.corner.x, joint_length};
    for (const float x : {0.0F, inside.end().x}) draw_joint(draw, {{x, y}, size}, look);
  }
}

void draw_rails(DrawList& draw, Rect inside, const ThemeLook& look) {
  const float top = court.corner.y - cell_size;
  draw.box({inside.corner, {inside.size.x, 3}}, black.faded(0.3F));
  draw.box({inside.corner + Vec2{0, 3}, {3, stage_area.size.y - 3}}, black.faded(0.3F));
  for (const float x : strides(court.corner.x, court.end().x, joint_length)) {
    draw_joint(draw, {{x, top}, {joint_length, cell_size}}, look);
  }
  for (const float x : {0.0F, court.end().x}) {
    draw_joint(draw, {{x, top}, {cell_size, cell_size}}, look);
  }
  draw_side_rails(draw, inside, {court.corner.y, stage_area.end().y}, look);
}

/// A speck's place follows from the clock, so none is stored.
void draw_weather(const Scene& scene, const Weather& weather) {
  const Rect inside = court_in(scene.state, scene.rules);
  const Rect sky{inside.corner, Vec2{inside.size.x, stage_area.size.y} - weather.size};
  const float time = scene.frame.effects.reduced_motion() ? 0 : scene.clock;
  Random random = Random::seeded(3);
  for (int speck = 0; speck < weather.count; ++speck) {
    const float nearness = random.between(0.4F, 1);
    const float phase = random.unit();
    Vec2 at{random.between(0, sky.size.x), random.between(0, sky.size.y)};
    at += weather.velocity * (time * nearness) + heading(time + phase * tau) * weather.sway;
    const float brightness = nearness * (1 - weather.twinkle * scene.pulse(0.4F, phase));
    scene.draw.box({sky.wrap(sky.corner + at), weather.size}, weather.colour.faded(brightness));
  }
}

}  // namespace

Backdrop::Backdrop(const Assets& assets, Studio& studio)
    : looks_(assets.themes), layer_(studio.draw.add_layer({{}, {picture_size.x, pit}})) {
  for (int index = 0; index < enum_count<Theme>; ++index) {
    const auto theme = static_cast<Theme>(index);
    scenery_[theme] = studio.atlas.picture(paint_scenery(theme, looks_[theme]));
  }
}

void Backdrop::draw(const Scene& scene) const {
  const Level& level = scene.level();
  const ThemeLook& look = looks_[level.theme];
  DrawList& draw = scene.draw;
  if (scene.frame.behind_menu) {
    // Sky and ground run on to the picture's edges, so that no line crosses the logo or the menu.
    draw.box({{}, picture_size}, look.land.back());
    draw.box({{}, {picture_size.x, court.corner.y}}, look.sky.front());
    draw.sprite(scenery_[level.theme], stage_area.centre());
    draw_side_rails(draw, court_of(level.narrow), {0, picture_size.y}, look);
  } else {
    draw.layer(layer_, hash_of(level.theme, level.narrow ? 1 : 0), [&] {
      draw.sprite(scenery_[level.theme], stage_area.centre());
      draw_rails(draw, court_of(level.narrow), look);
    });
  }
  draw_weather(scene, look.weather);
}

}  // namespace afterglow::breakout
