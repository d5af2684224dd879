// The keys and buttons that a player has put each direction and action on.
#pragma once

#include "afterglow/core/list.hpp"
#include "afterglow/core/text.hpp"
#include "afterglow/input/controls.hpp"

namespace afterglow {

struct Binding {
  std::array<Key, 2> keys{};
  PadButton pad = PadButton::none;

  friend constexpr bool operator==(Binding, Binding) = default;
};

/// Up, down, left and right, and then the game's actions.
struct Bindings {
  static constexpr int directions = 4;
  static constexpr int most_actions = 16;

  List<Binding, directions + most_actions> controls;

  static Bindings defaults(const Controls& game);

  /// Makes it the control's first key. A control that had it gets the old key in exchange.
  void bind(int control, Key key);
  void bind(int control, PadButton button);
};

std::string_view control_name(const Controls& game, int control);

/// What is printed on the key on a US keyboard.
std::string_view us_label(Key key);
/// The capital that a layout prints on the key, if the stroke font has it, and else the US label.
Label layout_label(Key key, int capital);
/// What is printed on the button on an Xbox pad.
std::string_view label_of(PadButton button);
/// What a prompt calls an action on a device, given the key and the button that it is on.
std::string_view action_label(const Action& action, Device device, std::string_view key,
                              PadButton button);

}  // namespace afterglow
