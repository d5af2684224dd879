#pragma once

#include <optional>

#include "afterglow/input/device_event.hpp"
#include "afterglow/shell/menu.hpp"

namespace afterglow {

/// What the player wants of a menu.
struct Intent {
  enum class Kind : std::uint8_t { none, select, activate, step, slide, back };

  Kind kind = Kind::none;
  int item = 0;
  float amount = 0;  ///< Of a step, -1 or 1; of a slide, the share to go to.
};

/// Reads keys, buttons, the stick, the mouse and fingers as intents.
class MenuInput {
 public:
  /// The event's point is on the menu's sheet.
  Intent handle(const DeviceEvent& event, const Menu& menu);
  /// A direction that is held repeats.
  Intent advance(float seconds, const Menu& menu);
  /// Another menu has come up: what is held was not meant for it.
  void release();

  bool repeating() const { return held_ != Way::none; }

 private:
  enum class Way : std::uint8_t { none, up, down, left, right };

  struct Press {
    std::int32_t pointer;
    int item;
  };

  static Way way_of(const DeviceEvent& event);
  Intent hold(Way way, const Menu& menu);
  Intent go(const Menu& menu) const;
  Intent point(const DeviceEvent& event, std::int32_t pointer, const Menu& menu);

  Way held_ = Way::none;
  Way stick_ = Way::none;
  float until_repeat_ = 0;
  std::optional<Press> press_;
};

}  // namespace afterglow
