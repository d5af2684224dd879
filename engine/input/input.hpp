#pragma once

#include <cstdint>

#include "afterglow/core/maths.hpp"

namespace afterglow {

/// All that a tick knows of the player. Integers, so that a replay holds it exactly.
struct Input {
  static constexpr int stick_steps = 127;
  static constexpr int pointer_steps = 2;  ///< To a unit.

  std::uint16_t held_bits = 0;     ///< One bit for each of the game's actions.
  std::uint16_t pressed_bits = 0;  ///< Those that went down since the last tick.
  std::int16_t stick_x = 0, stick_y = 0;
  std::int16_t pointer_x = 0, pointer_y = 0;

  /// An action is an enumerator, whose value is its place in `Controls::actions`.
  constexpr bool held(auto action) const { return (held_bits & bit(action)) != 0; }
  constexpr bool pressed(auto action) const { return (pressed_bits & bit(action)) != 0; }
  /// The arrows, WASD, the direction pad or the left stick. At most 1 long.
  Vec2 stick() const { return limited(from_steps(stick_x, stick_y, stick_steps), 1); }
  /// In units: how far it moved, or where it is, as `Controls::pointing` says.
  constexpr Vec2 pointer() const { return from_steps(pointer_x, pointer_y, pointer_steps); }

  // For bots and tests.
  constexpr void hold(auto action) { held_bits |= bit(action); }
  constexpr void press(auto action) {
    hold(action);
    pressed_bits |= bit(action);
  }
  void set_stick(Vec2 direction) {
    stick_x = to_steps(limited(direction, 1).x * stick_steps);
    stick_y = to_steps(limited(direction, 1).y * stick_steps);
  }
  void set_pointer(Vec2 units) {
    pointer_x = to_steps(units.x * pointer_steps);
    pointer_y = to_steps(units.y * pointer_steps);
  }

  friend constexpr bool operator==(Input, Input) = default;

 private:
  static constexpr std::uint16_t bit(auto action) {
    return static_cast<std::uint16_t>(1U << static_cast<unsigned>(action));
  }
  static constexpr Vec2 from_steps(float x, float y, float steps) { return Vec2{x, y} / steps; }
  static std::int16_t to_steps(float steps) {
    return static_cast<std::int16_t>(std::round(std::min(std::max(-32767.0F, steps), 32767.0F)));
  }
};

}  // namespace afterglow
