#pragma once

#include <utility>

namespace afterglow {

/// Says when to bake for the size of a window or a canvas: at the first frame, and then whenever a
/// new size has settled, so that one that is being dragged is only stretched.
class BakeTimer {
 public:
  void note_resize() { resized_ = pending_ = true; }
  /// A bake is to come, so frames must go on even if the game is idle.
  bool pending() const { return pending_; }

  /// Whether the frame at `now`, in seconds, is the one to bake in.
  bool take_due(double now) {
    if (std::exchange(resized_, false) && baked_) due_at_ = now + settling_seconds;
    if (!pending_ || now < due_at_) return false;
    pending_ = false;
    baked_ = true;
    return true;
  }

 private:
  static constexpr double settling_seconds = 0.2;

  bool pending_ = true;
  bool resized_ = false;  ///< Since the last frame.
  bool baked_ = false;
  double due_at_ = 0;
};

}  // namespace afterglow
