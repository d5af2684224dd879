#include "afterglow/shell/menu_input.hpp"

#include <utility>

namespace afterglow {
namespace {

using Kind = DeviceEvent::Kind;

constexpr float first_repeat_seconds = 0.35F;
constexpr float repeat_seconds = 0.09F;
/// The stick counts as pushed past the first, and as let go within the second.
constexpr float stick_pushed = 0.6F;
constexpr float stick_let_go = 0.4F;
constexpr std::int32_t mouse_pointer = INT32_MIN;

std::optional<int> item_at(const Menu& menu, Vec2 point) {
  for (int index = 0; index < menu.items.size(); ++index) {
    if (menu.items[index].area.contains(point)) return index;
  }
  return std::nullopt;
}

Intent pressed(const DeviceEvent& event, const Menu& menu) {
  const auto is = [&event](auto... controls) {
    const auto matches = [&event](DeviceEvent other) {
      return other.kind == event.kind && other.code == event.code;
    };
    return (matches(DeviceEvent::of(controls, true)) || ...);
  };
  if (is(Key::enter, Key::space, PadButton::south, PadButton::start)) {
    return {Intent::Kind::activate, menu.selected};
  }
  if (is(Key::escape, Key::backspace, PadButton::east, PadButton::back))
    return {Intent::Kind::back};
  return {};
}

}  // namespace

MenuInput::Way MenuInput::way_of(const DeviceEvent& event) {
  if (event.kind == Kind::pad_down || event.kind == Kind::pad_up) {
    const int way = event.code - static_cast<int>(PadButton::up);
    return way >= 0 && way < 4 ? static_cast<Way>(way + 1) : Way::none;
  }
  switch (static_cast<Key>(event.code)) {
    case Key::up:
    case Key::w: return Way::up;
    case Key::down:
    case Key::s: return Way::down;
    case Key::left:
    case Key::a: return Way::left;
    case Key::right:
    case Key::d: return Way::right;
    default: return Way::none;
  }
}

Intent MenuInput::handle(const DeviceEvent& event, const Menu& menu) {
  switch (event.kind) {
    case Kind::key_down:
    case Kind::pad_down:
      return way_of(event) != Way::none ? hold(way_of(event), menu) : pressed(event, menu);
    case Kind::key_up:
    case Kind::pad_up: return way_of(event) == held_ ? hold(Way::none, menu) : Intent{};
    case Kind::pad_stick: {
      const auto [x, y] = event.at;
      const float push = length(event.at);
      if (stick_ != Way::none ? push >= stick_let_go : !(push > stick_pushed)) return {};
      const Way across = x < 0 ? Way::left : Way::right;
      const Way along = y < 0 ? Way::up : Way::down;
      stick_ = stick_ != Way::none ? Way::none : std::abs(x) > std::abs(y) ? across : along;
      return hold(stick_, menu);
    }
    case Kind::mouse_down:
    case Kind::mouse_up:
      if (static_cast<MouseButton>(event.code) != MouseButton::left) return {};
      [[fallthrough]];
    case Kind::mouse_move: return point(event, mouse_pointer, menu);
    case Kind::touch_down:
    case Kind::touch_move:
    case Kind::touch_up: return point(event, event.code, menu);
    case Kind::touch_cancel:
    case Kind::pad_lost:
    case Kind::focus_lost: release();
  }
  return {};
}

Intent MenuInput::hold(Way way, const Menu& menu) {
  held_ = way;
  until_repeat_ = first_repeat_seconds;
  return go(menu);
}

Intent MenuInput::advance(float seconds, const Menu& menu) {
  until_repeat_ -= seconds;
  if (until_repeat_ > 0) return {};
  until_repeat_ = repeat_seconds;
  return go(menu);
}

void MenuInput::release() {
  held_ = Way::none;
  press_.reset();
}

Intent MenuInput::go(const Menu& menu) const {
  const int count = menu.items.size();
  if (held_ == Way::none || count == 0) return {};
  const int sign = held_ == Way::up || held_ == Way::left ? -1 : 1;
  if (held_ == Way::up || held_ == Way::down) {
    return {Intent::Kind::select, (menu.selected + sign + count) % count};
  }
  const MenuItem& item = menu.items[menu.selected];
  if (item.kind == MenuItem::Kind::slider) {
    return {Intent::Kind::step, menu.selected, static_cast<float>(sign)};
  }
  const auto beside = item_at(menu, item.area.centre() + Vec2{item.area.size.x * sign, 0});
  return beside ? Intent{Intent::Kind::select, *beside} : Intent{};
}

Intent MenuInput::point(const DeviceEvent& event, std::int32_t pointer, const Menu& menu) {
  const std::optional<int> under = item_at(menu, event.at);
  const bool down = event.kind == Kind::mouse_down || event.kind == Kind::touch_down;
  const bool up = event.kind == Kind::mouse_up || event.kind == Kind::touch_up;
  if (down && under) press_ = {pointer, *under};
  if (!press_ || press_->pointer != pointer || press_->item >= menu.items.size()) {
    return under && event.kind == Kind::mouse_move ? Intent{Intent::Kind::select, *under}
                                                   : Intent{};
  }

  const int index = press_->item;
  if (up) press_.reset();
  if (const MenuItem& item = menu.items[index]; item.kind == MenuItem::Kind::slider) {
    const Rect track = item.track();
    return {Intent::Kind::slide, index, saturate((event.at.x - track.corner.x) / track.size.x)};
  }
  return {up && under == index ? Intent::Kind::activate : Intent::Kind::select, index};
}

}  // namespace afterglow
