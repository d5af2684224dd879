// Breakout, in pixel art.
#pragma once

#include "games/breakout/bot.hpp"
#include "games/breakout/hit_shapes.hpp"
#include "games/breakout/rules/simulation.hpp"
#include "games/breakout/view/view.hpp"

namespace afterglow::breakout {

/// A thumb may rest well outside the picture.
inline constexpr Rect whole_screen = Rect{{}, picture_size}.grown(1000);

/// In the order of Button.
inline constexpr std::array actions{Action{.name = "Serve and fire",
                                           .keys = {Key::space, Key::x},
                                           .pad = PadButton::south,
                                           .mouse = MouseButton::left,
                                           .touch = whole_screen}};

struct Breakout : BreakoutSimulation {
  static constexpr About about{.name = "breakout",
                               .title = "Breakout",
                               .tagline = "Thirty walls. One ball.",
                               .size = picture_size,
                               .art = Art::pixels,
                               .tick_rate = tick_rate,
                               .controls = {.actions = actions, .pointing = Pointing::position},
                               .background = night,
                               .accent = rgb(0xffb840),
                               .scratch_bytes = 0,
                               .pause_button = {-14, 16}};
  static constexpr auto hit_shapes = outline_bodies;

  using Assets = breakout::Assets;
  using View = breakout::View;
  using Bot = breakout::Bot;
};

}  // namespace afterglow::breakout
