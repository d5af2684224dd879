#include "games/starfighter/view/hud.hpp"

#include "afterglow/core/text.hpp"
#include "afterglow/draw/paint.hpp"

namespace afterglow::starfighter {
namespace {

constexpr Rect panel{{0, field.size.y}, picture.size - Vec2{0, field.size.y}};
constexpr float row = panel.centre().y;

Image paint_life() {
  return image_from_rows(
      R"(
      bb.........
      .bb..cc....
      owwwwwwwww.
      owwwwwwwwww
      ..bbb......
      .bb........)",
      {{'w', palette::text}, {'b', rgb(0x4890f0)}, {'c', rgb(0x60e8ff)}, {'o', palette::gold}});
}

Image paint_button() {
  Painter painter{36, 36};
  painter.disc({18, 18}, 17, palette::panel.faded(0.6F));
  painter.ring({18, 18}, 17, 1.5F, palette::gifts[Gift::bomb]);
  return painter.image;
}

}  // namespace

Hud::Hud(const Fonts& fonts, Studio& studio)
    : fonts_(fonts),
      panel_(studio.draw.add_layer(panel)),
      life_(studio.atlas.picture(paint_life())),
      button_(studio.atlas.picture(paint_button())) {}

void Hud::draw_panel(const Scene& scene) const {
  DrawList& draw = scene.draw;
  const State& state = scene.state;
  const Ship& ship = state.ship;
  const std::array<std::int64_t, 6> shown{state.score, state.multiplier, ship.lives,
                                          ship.weapon, ship.speed,       ship.bombs};
  const auto meter = [&](std::string_view name, float x, int lit, int cells, Gift gift) {
    draw.text(fonts_.plain, name, {x, row}, {.tint = palette::gifts[gift]});
    x += fonts_.plain.width(name) + 3;
    for (int cell = 0; cell < cells; ++cell) {
      const Vec2 corner{x + 7 * static_cast<float>(cell), row - 3};
      draw.box({corner + Vec2{0, 5}, {6, 2}}, palette::faint);
      if (cell >= lit) continue;
      draw.box({corner, {6, 7}}, palette::gifts[gift]);
      draw.box({corner, {6, 1}}, white);
    }
  };
  draw.layer(panel_, shown, [&] {
    draw.box(panel, palette::panel);
    draw.box({panel.corner, {panel.size.x, 1}}, palette::faint);
    draw.text(fonts_.bold, Label{Padded{state.score, 8}}, {5, row}, {.tint = palette::text});
    draw.text(fonts_.bold, Label{'X', state.multiplier}, {72, row},
              {.tint = state.multiplier > 1 ? palette::gold : palette::dim});
    for (int life = 0; life < ship.lives; ++life) {
      draw.sprite(life_, {110 + 14 * static_cast<float>(life), row});
    }
    meter("WEAPON", 222, ship.weapon, weapon_levels, Gift::weapon);
    meter("SPEED", 322, ship.speed, speed_levels, Gift::speed);
    meter("BOMB", 404, ship.bombs, scene.rules.bomb.most, Gift::bomb);
  });
}

void Hud::draw_boss(const Scene& scene) {
  const Scroller& scroller = scene.state.scroller;
  if (scroller.act != Act::boss) return;
  constexpr Rect bar{{170, 6}, {200, 7}};
  const float left = static_cast<float>(boss_health(scene.state, scene.rules)) /
                     static_cast<float>(std::max(1, scroller.boss_health));
  lately_ = std::max(left, mix(lately_, left, saturate(scene.frame.seconds * 0.6F)));
  const auto fill = [&](float share, float height, Colour colour) {
    const float width = std::round(bar.size.x * std::min(share, ease(scene.act_time() / 1.5F)));
    scene.draw.box({bar.corner, {width, height}}, colour);
  };
  scene.draw.box({{90, 3}, {bar.end().x - 86, 13}}, palette::panel.faded(0.85F));
  scene.draw.text(fonts_.plain, scene.rules.stages[scroller.stage].boss_name, {129, bar.centre().y},
                  {.align = Align::centre, .tint = palette::text});
  scene.draw.box(bar, palette::faint);
  fill(lately_, bar.size.y, white);
  fill(left, bar.size.y, rgb(0xe05818));
  fill(left, 2, palette::gold);
}

void Hud::draw(const Scene& scene) {
  draw_panel(scene);
  draw_boss(scene);
  if (!scene.frame.is_pointing() || !is_fighting(scene.state)) return;
  const Style style{.tint = white.faded(scene.state.ship.bombs > 0 ? 0.9F : 0.3F)};
  scene.draw.sprite(button_, bomb_button.centre(), style);
  scene.draw.text(fonts_.plain, "BOMB", bomb_button.centre(),
                  {.align = Align::centre, .tint = style.tint});
}

}  // namespace afterglow::starfighter
