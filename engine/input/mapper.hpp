#pragma once

#include "afterglow/input/bindings.hpp"
#include "afterglow/input/device_event.hpp"
#include "afterglow/input/input.hpp"

namespace afterglow {

/// Turns device events, whenever they come, into one `Input` a tick.
class InputMapper {
 public:
  /// A stick nearer its middle than this is at rest.
  static constexpr float dead_zone = 0.2F;

  explicit InputMapper(const Controls& controls);

  void set_bindings(const Bindings& bindings) { bindings_ = bindings; }
  /// Units of drag for each unit that a finger moves.
  void set_touch_sensitivity(float factor) { touch_sensitivity_ = factor; }

  void handle(const DeviceEvent& event);
  /// The input for one tick. A press shows in exactly one, however briefly it was held.
  Input take();
  /// Forgets presses and drags that no tick has taken, such as those meant for a menu.
  void discard();

  /// How far the pointer has been dragged that no tick has taken.
  Vec2 drag() const { return drag_; }

 private:
  /// One bit for each control of `Bindings`.
  using ControlBits = std::uint32_t;

  struct Finger {
    std::int32_t id = 0;
    Vec2 at;
    ControlBits holds = 0;
    bool may_point = false;
    bool points = false;
  };

  /// What is down, device by device.
  struct Held {
    std::array<bool, 256> keys{};
    std::array<bool, 32> pad{};
    Vec2 stick;
    std::array<ControlBits, 4> mouse{};
    bool mouse_drags = false;
    List<Finger, 10> fingers;
  };

  void press_mouse(const DeviceEvent& event);
  void move_mouse(Vec2 to);
  void add_finger(const DeviceEvent& event);
  void move_finger(const DeviceEvent& event);
  void point(Vec2 from, Vec2 to, float sensitivity);
  template <class Predicate>
  ControlBits actions_where(Predicate chosen) const;
  ControlBits actions_under(Vec2 at) const;
  ControlBits held_controls() const;

  Controls controls_;
  Bindings bindings_;
  float touch_sensitivity_ = 1;
  Held held_;
  ControlBits pressed_ = 0;
  Vec2 mouse_at_;
  Vec2 position_;
  Vec2 drag_;
};

}  // namespace afterglow
