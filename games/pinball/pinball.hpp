// Pinball: two tables, in pixel art.
#pragma once

#include "games/pinball/bot.hpp"
#include "games/pinball/hit_shapes.hpp"
#include "games/pinball/rules/simulation.hpp"
#include "games/pinball/view/view.hpp"

namespace afterglow::pinball {

/// A thumb may rest beside or below the picture, so the areas to touch reach well past it.
inline constexpr float beyond = 2000;
inline constexpr float nudge_line = backbox_height + 150;
inline constexpr Rect left_side{{field.centre().x - beyond, nudge_line}, {beyond, beyond}};
inline constexpr Rect right_side{{field.centre().x, nudge_line}, {beyond, beyond}};

constexpr Rect upper_third(float which) {
  const float width = field.size.x / 3;
  return {{which * width, backbox_height}, {width, nudge_line - backbox_height}};
}

/// In the order of Button.
inline constexpr std::array actions{
    Action{.name = "Left flipper",
           .keys = {Key::left, Key::z},
           .pad = PadButton::left_shoulder,
           .touch = left_side},
    Action{.name = "Right flipper",
           .keys = {Key::right, Key::slash},
           .pad = PadButton::right_shoulder,
           .mouse = MouseButton::right,
           .touch = right_side},
    Action{.name = "Plunger",
           .keys = {Key::space, Key::down},
           .pad = PadButton::south,
           .touch = right_side},
    Action{.name = "Nudge left", .keys = {Key::x}, .pad = PadButton::left, .touch = upper_third(0)},
    Action{.name = "Nudge right",
           .keys = {Key::period},
           .pad = PadButton::right,
           .touch = upper_third(2)},
    Action{.name = "Nudge up", .keys = {Key::up}, .pad = PadButton::up, .touch = upper_third(1)},
};

struct Pinball : PinballSimulation {
  static constexpr About about{.name = "pinball",
                               .title = "Pinball",
                               .tagline = "Two tables. Three balls.",
                               .size = field.size + Vec2{0, backbox_height},
                               .art = Art::pixels,
                               .tick_rate = tick_rate,
                               .catch_up = 6,
                               .controls = {.actions = actions, .stick = false},
                               .accent = rgb(0xffb030),
                               .scratch_bytes = 1024,
                               .draw_limits = {.quads = 4096, .crowd_points = 0},
                               .pause_button = {-14, backbox_height + 14},
                               .lives_name = "Balls",
                               .open_stages = "Tables"};

  using Assets = pinball::Assets;
  using View = pinball::View;
  using Bot = pinball::Bot;
  static constexpr auto hit_shapes = outline_bodies;
};

}  // namespace afterglow::pinball
