// Drift, a neon shooter for one thumb.
#pragma once

#include "games/drift/bot.hpp"
#include "games/drift/hit_shapes.hpp"
#include "games/drift/rules/simulation.hpp"
#include "games/drift/view/view.hpp"
#include "games/drift/worst_case.hpp"

namespace afterglow::drift {

/// In the order of Button.
inline constexpr std::array actions{
    Action{.name = "Bomb",
           .keys = {Key::space, Key::x},
           .pad = PadButton::south,
           .mouse = MouseButton::right,
           .touch = bomb_button,
           .second_finger = true},
    Action{.name = "Focus", .keys = {Key::left_shift, Key::z}, .pad = PadButton::right_shoulder},
};

struct Drift : DriftSimulation {
  static constexpr About about{.name = "drift",
                               .title = "Drift",
                               .tagline = "Five sectors. One thumb.",
                               .size = field.size,
                               .catch_up = 4,
                               .controls = {.actions = actions, .pointing = Pointing::drag},
                               .lives_name = "Hull"};
  static constexpr auto worst_case = refill_worst_case;
  static constexpr auto hit_shapes = outline_ship_and_beams;

  using Assets = drift::Assets;
  using View = drift::View;
  using Bot = drift::Bot;
};

}  // namespace afterglow::drift
