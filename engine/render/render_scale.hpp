#pragma once

namespace afterglow {

/// Trades sharpness for frame rate: the share of the viewport's width and height to draw.
///
/// It goes by the time between frames, which is all that shows a GPU's or a compositor's load.
/// If the lowest scale turns out no faster, the display itself is slow, and the scale goes back.
class RenderScale {
 public:
  /// `pixel_ratio` is device pixels to a CSS pixel; the scale never falls below its inverse.
  explicit RenderScale(float pixel_ratio = 1);

  /// Takes the seconds between the last two frames, and gives the scale for the next.
  float advance(double interval);
  float scale() const;

 private:
  /// Acts on a window of frames that took `seconds`, and `interval` each.
  void judge(double interval, double seconds);
  void descend(double interval);

  float lowest_;
  int step_ = 0;     ///< How far down from a scale of 1.
  double period_;    ///< The interval to be content with.
  double patience_;  ///< Calm seconds before trying a step up.
  double calm_ = 0;
  bool on_trial_ = false;  ///< The last change was a step up.

  int late_windows_ = 0;  ///< In a row.
  int step_before_ = 0;   ///< As they began.
  double interval_before_ = 0;

  int frames_ = 0;  ///< In the window so far.
  double total_ = 0;
  double longest_ = 0;
};

}  // namespace afterglow
