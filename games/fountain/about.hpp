#pragma once

#include "afterglow/shell/toolbar.hpp"
#include "games/fountain/rules.hpp"

namespace afterglow::fountain {

/// In the order of Button.
inline constexpr std::array actions{
    Action{.name = "Pour",
           .keys = {Key::space},
           .pad = PadButton::south,
           .mouse = MouseButton::left,
           .touch = {{}, {picture.x, picture.y - Toolbar::height}}},
    Action{.name = "Fewer",
           .keys = {Key::q, Key::minus},
           .pad = PadButton::left_shoulder,
           .touch = Toolbar::button(picture, 0, 4)},
    Action{.name = "More",
           .keys = {Key::e, Key::equals},
           .pad = PadButton::right_shoulder,
           .touch = Toolbar::button(picture, 2, 4)},
    Action{.name = "Nozzle",
           .keys = {Key::n},
           .pad = PadButton::north,
           .touch = Toolbar::button(picture, 3, 4)},
};

inline constexpr About about{.name = "fountain",
                             .title = "Fountain",
                             .tagline = "A million drops of light.",
                             .size = picture,
                             .tick_rate = ticks_per_second,
                             .catch_up = 3,
                             .toy = true,
                             .controls = {.actions = actions, .pointing = Pointing::position},
                             .background = rgb(0x02030a),
                             .accent = rgb(0x48d0ff),
                             .pause_button = Toolbar::pause_button};

}  // namespace afterglow::fountain
