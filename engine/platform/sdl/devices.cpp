#include "afterglow/platform/sdl/devices.hpp"

#include <utility>

#include "afterglow/input/mapper.hpp"

namespace afterglow::sdl {
namespace {

using Kind = DeviceEvent::Kind;

/// In the order of SDL_GamepadButton.
constexpr std::array pad_buttons{
    PadButton::south,         PadButton::east,           PadButton::west,
    PadButton::north,         PadButton::back,           PadButton::none,
    PadButton::start,         PadButton::left_stick,     PadButton::right_stick,
    PadButton::left_shoulder, PadButton::right_shoulder, PadButton::up,
    PadButton::down,          PadButton::left,           PadButton::right};

float share(Sint16 axis) { return static_cast<float>(axis) / SDL_JOYSTICK_AXIS_MAX; }

DeviceEvent touch(Kind kind, const SDL_TouchFingerEvent& finger, const Fit& fit) {
  return {kind, static_cast<std::int32_t>(finger.fingerID),
          fit.to_units({finger.x * fit.surface_width, finger.y * fit.surface_height})};
}

}  // namespace

std::optional<DeviceEvent> Devices::translate(const SDL_Event& event, const Fit& fit,
                                              float density) {
  switch (event.type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP: {
      // Scancodes are USB usage ids, as keys are.
      const SDL_KeyboardEvent& key = event.key;
      if (key.repeat || key.scancode > UINT8_MAX) return std::nullopt;
      if (key.down) pad_in_use_ = 0;
      const bool alt_enter =
          key.down && key.scancode == SDL_SCANCODE_RETURN && (key.mod & SDL_KMOD_ALT) != 0;
      return DeviceEvent::of(alt_enter ? Key::f11 : static_cast<Key>(key.scancode), key.down);
    }
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
      if (event.button.button > SDL_BUTTON_RIGHT) return std::nullopt;
      pad_in_use_ = 0;
      return DeviceEvent::of(static_cast<MouseButton>(event.button.button), event.button.down,
                             fit.to_units(Vec2{event.button.x, event.button.y} * density));
    case SDL_EVENT_MOUSE_MOTION:
      return DeviceEvent{Kind::mouse_move, 0,
                         fit.to_units(Vec2{event.motion.x, event.motion.y} * density)};

    case SDL_EVENT_FINGER_DOWN: return touch(Kind::touch_down, event.tfinger, fit);
    case SDL_EVENT_FINGER_MOTION: return touch(Kind::touch_move, event.tfinger, fit);
    case SDL_EVENT_FINGER_UP: return touch(Kind::touch_up, event.tfinger, fit);
    case SDL_EVENT_FINGER_CANCELED: return touch(Kind::touch_cancel, event.tfinger, fit);

    case SDL_EVENT_GAMEPAD_ADDED: SDL_OpenGamepad(event.gdevice.which); return std::nullopt;
    case SDL_EVENT_GAMEPAD_REMOVED:
      SDL_CloseGamepad(SDL_GetGamepadFromID(event.gdevice.which));
      if (event.gdevice.which != pad_in_use_) return std::nullopt;
      *this = {};
      return DeviceEvent{Kind::pad_lost};
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
      if (event.gbutton.button >= pad_buttons.size()) return std::nullopt;
      if (event.gbutton.down) pad_in_use_ = event.gbutton.which;
      return DeviceEvent::of(pad_buttons[event.gbutton.button], event.gbutton.down);
    case SDL_EVENT_GAMEPAD_AXIS_MOTION: return move_axis(event.gaxis);

    case SDL_EVENT_WINDOW_FOCUS_LOST: return DeviceEvent{Kind::focus_lost};
    default: return std::nullopt;
  }
}

std::optional<DeviceEvent> Devices::move_axis(const SDL_GamepadAxisEvent& axis) {
  // A pad that lies trembling on the desk does not speak over the one in the player's hands.
  if (std::abs(share(axis.value)) > InputMapper::dead_zone) pad_in_use_ = axis.which;
  if (pad_in_use_ != 0 && axis.which != pad_in_use_) return std::nullopt;

  if (axis.axis <= SDL_GAMEPAD_AXIS_LEFTY) {
    SDL_Gamepad* pad = SDL_GetGamepadFromID(axis.which);
    return DeviceEvent{Kind::pad_stick,
                       0,
                       {share(SDL_GetGamepadAxis(pad, SDL_GAMEPAD_AXIS_LEFTX)),
                        share(SDL_GetGamepadAxis(pad, SDL_GAMEPAD_AXIS_LEFTY))}};
  }
  if (axis.axis < SDL_GAMEPAD_AXIS_LEFT_TRIGGER) return std::nullopt;
  const bool right = axis.axis == SDL_GAMEPAD_AXIS_RIGHT_TRIGGER;
  bool& held = triggers_[right ? 1 : 0];
  const bool down = share(axis.value) > (held ? 0.3F : 0.5F);
  if (std::exchange(held, down) == down) return std::nullopt;
  return DeviceEvent::of(right ? PadButton::right_trigger : PadButton::left_trigger, down);
}

void Devices::rumble(float seconds) const {
  if (pad_in_use_ == 0) return;
  // Rounded up, because SDL never ends a rumble of 0 ms.
  SDL_RumbleGamepad(SDL_GetGamepadFromID(pad_in_use_), 0xa000, 0x6000,
                    static_cast<Uint32>(std::ceil(seconds * 1000)));
}

Label key_label(Key key) {
  const SDL_Keycode printed =
      SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key), SDL_KMOD_NONE, false);
  return layout_label(key, printed < 128 ? SDL_toupper(static_cast<int>(printed)) : 0);
}

}  // namespace afterglow::sdl
