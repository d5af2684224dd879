#include "afterglow/input/mapper.hpp"

namespace afterglow {
namespace {

using Kind = DeviceEvent::Kind;

/// Code 0 is the `none` of keys and buttons, which nothing holds down.
void set(auto& switches, std::int32_t code, auto value) {
  if (code > 0 && code < std::ssize(switches)) switches[code] = value;
}

/// The dead zone is round, so that it does not pull a direction toward an axis.
Vec2 past_dead_zone(Vec2 stick) {
  constexpr float zone = InputMapper::dead_zone;
  return normalised(stick) * saturate((length(stick) - zone) / (1 - zone));
}

}  // namespace

InputMapper::InputMapper(const Controls& controls)
    : controls_(controls), bindings_(Bindings::defaults(controls)) {}

void InputMapper::handle(const DeviceEvent& event) {
  if (!std::isfinite(length_squared(event.at))) return;
  const ControlBits before = held_controls();
  switch (event.kind) {
    case Kind::key_down:
    case Kind::key_up: set(held_.keys, event.code, event.kind == Kind::key_down); break;
    case Kind::pad_down:
    case Kind::pad_up: set(held_.pad, event.code, event.kind == Kind::pad_down); break;
    case Kind::pad_stick: held_.stick = past_dead_zone(event.at); break;
    case Kind::pad_lost:
      held_.pad = {};
      held_.stick = {};
      break;
    case Kind::mouse_down: press_mouse(event); break;
    case Kind::mouse_up:
      move_mouse(event.at);
      set(held_.mouse, event.code, 0U);
      if (MouseButton(event.code) == MouseButton::left) held_.mouse_drags = false;
      break;
    case Kind::mouse_move: move_mouse(event.at); break;
    case Kind::touch_down: add_finger(event); break;
    case Kind::touch_move: move_finger(event); break;
    case Kind::touch_up: move_finger(event); [[fallthrough]];
    case Kind::touch_cancel:
      held_.fingers.remove_if([&](const Finger& finger) { return finger.id == event.code; });
      break;
    case Kind::focus_lost:
      held_ = {};
      discard();
      break;
  }
  pressed_ |= held_controls() & ~before;
}

template <class Predicate>
InputMapper::ControlBits InputMapper::actions_where(Predicate chosen) const {
  ControlBits bits = 0;
  for (int control = Bindings::directions; const Action& action : controls_.actions) {
    bits |= ControlBits{chosen(action)} << control++;
  }
  return bits;
}

InputMapper::ControlBits InputMapper::actions_under(Vec2 at) const {
  return actions_where([at](const Action& action) {
    return action.touch.size != Vec2{} && action.touch.contains(at);
  });
}

void InputMapper::press_mouse(const DeviceEvent& event) {
  move_mouse(event.at);
  const auto button = static_cast<MouseButton>(event.code);
  ControlBits holds = 0;
  if (button == MouseButton::left) {
    holds = actions_under(event.at);
    held_.mouse_drags = holds == 0;
  }
  if (holds == 0)
    holds = actions_where([&](const Action& action) { return action.mouse == button; });
  set(held_.mouse, event.code, holds);
}

void InputMapper::move_mouse(Vec2 to) {
  point(mouse_at_, to, held_.mouse_drags ? 1 : 0);
  mouse_at_ = to;
}

void InputMapper::add_finger(const DeviceEvent& event) {
  held_.fingers.remove_if([&](const Finger& finger) { return finger.id == event.code; });
  const bool second = std::ranges::any_of(held_.fingers, &Finger::points);
  const ControlBits touched = actions_under(event.at);
  const ControlBits as_second =
      actions_where([&](const Action& action) { return second && action.second_finger; });
  // Where the pointer is a position, an action's area may be the whole picture.
  const bool may_point = touched == 0 || controls_.pointing == Pointing::position;
  held_.fingers.push({event.code, event.at, touched != 0 ? touched : as_second, may_point});
  move_finger(event);
}

void InputMapper::move_finger(const DeviceEvent& event) {
  const auto finger = std::ranges::find(held_.fingers, event.code, &Finger::id);
  if (finger == held_.fingers.end()) return;
  // When the pointing finger has lifted, one that is still down takes over from where it is.
  if (finger->may_point && std::ranges::none_of(held_.fingers, &Finger::points))
    finger->points = true;
  if (finger->points) point(finger->at, event.at, touch_sensitivity_);
  finger->at = event.at;
}

void InputMapper::point(Vec2 from, Vec2 to, float sensitivity) {
  position_ = to;
  if (controls_.pointing == Pointing::drag) drag_ += (to - from) * sensitivity;
}

InputMapper::ControlBits InputMapper::held_controls() const {
  ControlBits bits = 0;
  for (int control = 0; const auto& [keys, button] : bindings_.controls) {
    const bool down = held_.keys[static_cast<int>(keys[0])] ||
                      held_.keys[static_cast<int>(keys[1])] || held_.pad[static_cast<int>(button)];
    bits |= ControlBits{down} << control++;
  }
  for (const ControlBits holds : held_.mouse) bits |= holds;
  for (const Finger& finger : held_.fingers) {
    bits |= finger.holds;
    if (finger.points)
      bits |= actions_where([](const Action& action) { return action.first_finger; });
  }
  return bits;
}

Input InputMapper::take() {
  const ControlBits down = held_controls() | pressed_;
  const auto along = [down](int direction) { return static_cast<float>(down >> direction & 1); };
  Input input{.held_bits = static_cast<std::uint16_t>(down >> Bindings::directions),
              .pressed_bits = static_cast<std::uint16_t>(pressed_ >> Bindings::directions)};
  pressed_ = 0;
  if (controls_.stick)
    input.set_stick(held_.stick + Vec2{along(3) - along(2), along(1) - along(0)});
  if (controls_.pointing == Pointing::position) input.set_pointer(position_);
  if (controls_.pointing == Pointing::drag) {
    // Toward zero: rounding to the nearest would make a remainder of a quarter flip for ever.
    const Vec2 steps = drag_ * Input::pointer_steps;
    input.set_pointer(Vec2{std::trunc(steps.x), std::trunc(steps.y)} / Input::pointer_steps);
    drag_ -= input.pointer();
  }
  return input;
}

void InputMapper::discard() {
  pressed_ = 0;
  drag_ = {};
}

}  // namespace afterglow
