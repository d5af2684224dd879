#pragma once

#include "afterglow/physics/crowd.hpp"
#include "afterglow/shell/toolbar.hpp"
#include "games/sandbox/rules.hpp"

namespace afterglow::sandbox {

inline constexpr Vec2 picture = box.end() + Vec2{10, Toolbar::height};

constexpr Action tool(std::string_view name, Button button, std::array<Key, 2> keys,
                      PadButton pad) {
  return {name, keys, pad, MouseButton::none,
          Toolbar::button(picture, static_cast<int>(button) - 1, 6)};
}

/// In the order of Button.
inline constexpr std::array actions{
    Action{.name = "Stir",
           .keys = {Key::space},
           .pad = PadButton::south,
           .mouse = MouseButton::left,
           .touch = box},
    tool("Fewer", Button::fewer, {Key::q, Key::minus}, PadButton::left_shoulder),
    tool("More", Button::more, {Key::e, Key::equals}, PadButton::right_shoulder),
    tool("Collide", Button::collide, {Key::c}, PadButton::west),
    tool("Pull", Button::pull, {Key::x}, PadButton::east),
    tool("Preset", Button::preset, {Key::p}, PadButton::back),
    tool("Toss", Button::toss, {Key::t}, PadButton::north),
};

inline constexpr About about{.name = "sandbox",
                             .title = "Sandbox",
                             .tagline = "Fifty balls, or twenty thousand.",
                             .size = picture,
                             .tick_rate = ticks_per_second,
                             .catch_up = 3,
                             .toy = true,
                             .controls = {.actions = actions, .pointing = Pointing::position},
                             .background = rgb(0x04040e),
                             .accent = rgb(0x9c8cff),
                             .scratch_bytes = physics::crowd_scratch_bytes(most_balls) + 4096,
                             .pause_button = Toolbar::pause_button};

}  // namespace afterglow::sandbox
