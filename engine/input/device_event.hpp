// What a platform tells the engine of the player's devices.
#pragma once

#include "afterglow/input/controls.hpp"

namespace afterglow {

struct DeviceEvent {
  enum class Kind : std::uint8_t {
    key_down,    ///< `code` is a `Key`. A platform does not send repeats.
    key_up,      ///< `code` is a `Key`.
    pad_down,    ///< `code` is a `PadButton`.
    pad_up,      ///< `code` is a `PadButton`.
    pad_stick,   ///< `at` is the left stick as the pad gives it, from -1 to 1.
    pad_lost,    ///< The pad in use was unplugged.
    mouse_down,  ///< `code` is a `MouseButton`.
    mouse_up,    ///< `code` is a `MouseButton`.
    mouse_move,
    touch_down,  ///< `code` tells the fingers apart.
    touch_move,
    touch_up,
    touch_cancel,  ///< Like `touch_up`, but `at` means nothing and nothing is tapped.
    focus_lost,    ///< The window is behind another, or hidden.
  };

  Kind kind = Kind::focus_lost;
  std::int32_t code = 0;
  Vec2 at;  ///< Of the mouse or a finger, in the game's units. It may be outside the picture.

  static constexpr DeviceEvent of(Key key, bool down) {
    return {down ? Kind::key_down : Kind::key_up, static_cast<std::int32_t>(key)};
  }
  static constexpr DeviceEvent of(PadButton button, bool down) {
    return {down ? Kind::pad_down : Kind::pad_up, static_cast<std::int32_t>(button)};
  }
  static constexpr DeviceEvent of(MouseButton button, bool down, Vec2 at) {
    return {down ? Kind::mouse_down : Kind::mouse_up, static_cast<std::int32_t>(button), at};
  }
};

}  // namespace afterglow
