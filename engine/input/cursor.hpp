#pragma once

#include "afterglow/input/input.hpp"

namespace afterglow {

/// A place that a mouse, a finger, the keys and a stick can all move, with `Pointing::position`.
/// It is plain data, for `State`.
struct Cursor {
  Vec2 at;
  Vec2 pointer;  ///< The latest input's.
  bool held = false;
  /// A mouse, the keys or a stick brought it here. A finger is gone once it has lifted.
  bool hovers = false;

  /// `down` is whether its button is held, and `speed` is in units a tick at full stick.
  void follow(Input input, bool down, Rect area, float speed) {
    if (input.pointer() != pointer) {
      pointer = input.pointer();
      if (down || area.contains(pointer)) at = area.clamp(pointer);
      hovers = !down && !held && area.contains(pointer);
    }
    if (input.stick() != Vec2{}) {
      at = area.clamp(at + input.stick() * speed);
      hovers = true;
    }
    held = down;
  }
};

}  // namespace afterglow
