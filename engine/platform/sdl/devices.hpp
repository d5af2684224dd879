#pragma once

#include <SDL3/SDL.h>

#include <optional>

#include "afterglow/core/text.hpp"
#include "afterglow/input/device_event.hpp"
#include "afterglow/render/fit.hpp"

namespace afterglow::sdl {

/// Turns SDL's events into the engine's, and opens gamepads as they are plugged in.
class Devices {
 public:
  /// `density` is the surface's pixels to one of the window's points.
  std::optional<DeviceEvent> translate(const SDL_Event& event, const Fit& fit, float density);

  /// Shakes the pad, if that is what the player is using.
  void rumble(float seconds) const;

 private:
  std::optional<DeviceEvent> move_axis(const SDL_GamepadAxisEvent& axis);

  SDL_JoystickID pad_in_use_ = 0;
  std::array<bool, 2> triggers_{};
};

/// What the keyboard's layout prints on the key at that place.
Label key_label(Key key);

}  // namespace afterglow::sdl
