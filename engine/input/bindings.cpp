#include "afterglow/input/bindings.hpp"

namespace afterglow {
namespace {

/// One of a list of words that have commas between them, or nothing.
std::string_view word(std::string_view words, int place) {
  for (; place > 0; --place) {
    const std::size_t comma = words.find(',');
    if (comma == std::string_view::npos) return {};
    words.remove_prefix(comma + 1);
  }
  return words.substr(0, words.find(','));
}

}  // namespace

Bindings Bindings::defaults(const Controls& game) {
  ensure(game.actions.size() <= most_actions, "a game has sixteen actions at most");
  Bindings bindings;
  for (const Binding direction :
       {Binding{{Key::up, Key::w}, PadButton::up}, Binding{{Key::down, Key::s}, PadButton::down},
        Binding{{Key::left, Key::a}, PadButton::left},
        Binding{{Key::right, Key::d}, PadButton::right}}) {
    bindings.controls.push(game.stick ? direction : Binding{});
  }
  for (const Action& action : game.actions) bindings.controls.push({action.keys, action.pad});
  return bindings;
}

void Bindings::bind(int control, Key key) {
  const Key old = controls[control].keys[0];
  for (Binding& other : controls) std::ranges::replace(other.keys, key, old);
  controls[control].keys[0] = key;
}

void Bindings::bind(int control, PadButton button) {
  const PadButton old = controls[control].pad;
  for (Binding& other : controls) {
    if (other.pad == button) other.pad = old;
  }
  controls[control].pad = button;
}

std::string_view control_name(const Controls& game, int control) {
  return control < Bindings::directions ? word("Up,Down,Left,Right", control)
                                        : game.actions[control - Bindings::directions].name;
}

std::string_view us_label(Key key) {
  const auto from = [key](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
  const auto letter = [&](std::string_view letters, Key first) {
    return letters.substr(from(first), 1);
  };
  if (key < Key::a) return "None";
  if (key <= Key::digit_0) return letter("ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890", Key::a);
  if (key <= Key::space) return word("Enter,Esc,Backspace,Tab,Space", from(Key::enter));
  if (key == Key::grave) return "Grave";
  if (key <= Key::slash) return letter("-=[]\\#;'`,./", Key::minus);
  const std::string_view name =
      key < Key::left_control
          ? word(
                "Caps Lock,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,F11,F12,Print,Scroll Lock,Pause,Insert,"
                "Home,Page Up,Delete,End,Page Down,Right,Left,Down,Up,Num Lock,Num /,Num *,Num -,"
                "Num +,Num Enter,Num 1,Num 2,Num 3,Num 4,Num 5,Num 6,Num 7,Num 8,Num 9,Num 0,Num .",
                from(Key::caps_lock))
          : word("Ctrl,Shift,Alt,Meta,R Ctrl,R Shift,R Alt,R Meta", from(Key::left_control));
  return name.empty() ? "Other" : name;
}

Label layout_label(Key key, int capital) {
  return capital > ' ' && capital <= '_' ? Label{static_cast<char>(capital)} : Label{us_label(key)};
}

std::string_view label_of(PadButton button) {
  return word("None,A,B,X,Y,LB,RB,LT,RT,Back,Start,L3,R3,Up,Down,Left,Right",
              static_cast<int>(button));
}

std::string_view action_label(const Action& action, Device device, std::string_view key,
                              PadButton button) {
  if (device == Device::gamepad) return label_of(button);
  if (device == Device::touch) return action.second_finger ? "Second finger" : "Tap";
  if (device == Device::keyboard || action.mouse == MouseButton::none) return key;
  return word(",Click,Middle click,Right click", static_cast<int>(action.mouse));
}

}  // namespace afterglow
