// Star Fighter, a side-scrolling shooter in pixel art.
#pragma once

#include "games/starfighter/bot.hpp"
#include "games/starfighter/hit_shapes.hpp"
#include "games/starfighter/rules/simulation.hpp"
#include "games/starfighter/view/view.hpp"

namespace afterglow::starfighter {

/// In the order of Button.
inline constexpr std::array actions{
    Action{.name = "Fire",
           .keys = {Key::space, Key::enter},
           .pad = PadButton::south,
           .mouse = MouseButton::left,
           .first_finger = true},
    Action{.name = "Bomb",
           .keys = {Key::x, Key::left_shift},
           .pad = PadButton::east,
           .mouse = MouseButton::right,
           .touch = bomb_button,
           .second_finger = true},
};

struct StarFighter : StarFighterSimulation {
  static constexpr About about{.name = "starfighter",
                               .title = "Star Fighter",
                               .tagline = "One ship against the Sun Forge.",
                               .size = picture.size,
                               .art = Art::pixels,
                               .tick_rate = ticks_per_second,
                               .controls = {.actions = actions, .pointing = Pointing::drag},
                               .accent = palette::gold,
                               .draw_limits = {.quads = 8192, .crowd_points = 0},
                               .lives_name = "Ships"};

  using Assets = starfighter::Assets;
  using View = starfighter::View;
  using Bot = starfighter::Bot;
  static constexpr auto hit_shapes = outline_bodies;
};

}  // namespace afterglow::starfighter
