// How a game is played: its actions, and the keys, buttons and touches that they start out on.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "afterglow/core/maths.hpp"

namespace afterglow {

/// A key by its place on the keyboard, named as on a US layout. The values are USB usage ids.
enum class Key : std::uint8_t {
  // clang-format off
  none = 0,
  a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
  digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9, digit_0,
  enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash,
  semicolon = 51, apostrophe, grave, comma, period, slash, caps_lock,
  f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
  right = 79, left, down, up,
  left_control = 224, left_shift, left_alt, left_meta,
  right_control, right_shift, right_alt, right_meta,
  // clang-format on
};

/// A gamepad's button by its place.
enum class PadButton : std::uint8_t {
  // clang-format off
  none, south, east, west, north, left_shoulder, right_shoulder, left_trigger, right_trigger,
  back, start, left_stick, right_stick, up, down, left, right,
  // clang-format on
};

enum class MouseButton : std::uint8_t { none, left, middle, right };

/// The kind of device that the player used last, so that prompts can speak of it.
enum class Device : std::uint8_t { keyboard, mouse, gamepad, touch };

struct Action {
  std::string_view name;  ///< As the settings show it.
  std::array<Key, 2> keys{};
  PadButton pad = PadButton::none;
  MouseButton mouse = MouseButton::none;
  Rect touch;                  ///< A touch or a click that begins here holds the action.
  bool second_finger = false;  ///< So does any finger but the one that points.
  bool first_finger = false;   ///< So does the finger that points.
};

enum class Pointing : std::uint8_t {
  none,
  drag,      ///< `Input::pointer` is how far a finger, or the mouse with its button down, moved.
  position,  ///< `Input::pointer` is where the mouse or the last finger is.
};

struct Controls {
  std::span<const Action> actions;  ///< Sixteen at most.
  Pointing pointing = Pointing::none;
  bool stick = true;  ///< Whether the game reads `Input::stick`, and so has directions to remap.
};

}  // namespace afterglow
