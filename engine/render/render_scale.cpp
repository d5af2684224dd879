#include "afterglow/render/render_scale.hpp"

#include <algorithm>

namespace afterglow {
namespace {

constexpr double wanted_period = 1.0 / 60;
constexpr float step_ratio = 0.85F;  // A step down leaves 72% of the pixels.
constexpr double window_seconds = 0.33;
constexpr int fewest_frames = 4;
constexpr double least_patience = 4;
constexpr double most_patience = 300;

}  // namespace

RenderScale::RenderScale(float pixel_ratio)
    : lowest_(1 / std::max(1.0F, pixel_ratio)), period_(wanted_period), patience_(least_patience) {}

float RenderScale::scale() const {
  float scale = 1;
  for (int step = 0; step < step_; ++step) scale *= step_ratio;
  return std::max(scale, lowest_);
}

float RenderScale::advance(double interval) {
  interval = std::min(std::max(0.0, interval), 1.0);
  ++frames_;
  total_ += interval;
  longest_ = std::max(longest_, interval);
  // A window's longest frame is left out: it is a stall, or paid for the last change of scale.
  if (const double seconds = total_ - longest_;
      frames_ >= fewest_frames && seconds >= window_seconds) {
    judge(seconds / (frames_ - 1), seconds);
    frames_ = 0;
    total_ = longest_ = 0;
  }
  return scale();
}

void RenderScale::judge(double interval, double seconds) {
  if (interval < period_ * 0.85) period_ = std::max(wanted_period, interval);
  if (interval > period_ * 1.08) return descend(interval);

  late_windows_ = 0;
  calm_ = interval < period_ * 1.03 ? calm_ + seconds : 0;
  if (calm_ < patience_) return;
  if (on_trial_) patience_ = least_patience;
  on_trial_ = step_ > 0;
  step_ = std::max(0, step_ - 1);
  calm_ = 0;
}

void RenderScale::descend(double interval) {
  calm_ = 0;
  if (++late_windows_ == 1) {
    step_before_ = step_;
    interval_before_ = interval;
    return;
  }
  // The first late window may have been late only in part.
  if (late_windows_ == 2) interval_before_ = interval;
  if (on_trial_) {
    on_trial_ = false;
    patience_ = std::min(patience_ * 4, most_patience);
    ++step_;
  } else if (scale() > lowest_) {
    ++step_;
    if (interval > period_ * 1.8 && scale() > lowest_) ++step_;
  } else if (step_ > step_before_ && interval > interval_before_ * 0.95) {
    step_ = step_before_;
    period_ = interval;
    late_windows_ = 0;
  }
}

}  // namespace afterglow
