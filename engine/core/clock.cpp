#include "afterglow/core/clock.hpp"

#include <algorithm>
#include <cmath>

#include "afterglow/core/ensure.hpp"

namespace afterglow {
namespace {

/// Frame times closer than this to the usual one are taken for noise in the reading.
constexpr double jitter = 0.002;
/// The share of the noise that reaches the picture in each frame.
constexpr double easing = 0.1;
/// The coarsest clock that browsers give is 0.1 s. A longer gap is a stall.
constexpr double coarsest_reading = 0.11;

}  // namespace

Clock::Clock(ClockOptions options)
    : tick_rate_(options.tick_rate),
      catch_up_(options.catch_up > 0 ? options.catch_up : std::max(1, options.tick_rate / 10)) {
  ensure(options.tick_rate > 0, "the tick rate is positive");
}

double Clock::smoothed_interval(double now) {
  const double elapsed = now - last_reading_.value_or(now);
  const bool restarts = !last_reading_ || elapsed < -coarsest_reading;
  frames_on_reading_ = restarts ? 0 : frames_on_reading_ + 1;
  // A small step back is a repeat of the last reading, or that stretch would be counted twice.
  if ((restarts || elapsed > 0) && std::isfinite(now)) last_reading_ = now;

  const double longest = catch_up_ / tick_rate_;
  if (elapsed > 0) {
    coarse_ = frames_on_reading_ > 1 && elapsed < coarsest_reading;
    const int frames = coarse_ ? frames_on_reading_ : 1;
    const double each = std::min(elapsed / frames, longest);
    owed_ += each * frames;
    frames_on_reading_ = 0;
    if (coarse_) {
      // A frame is kept in hand, in case the next reading lasts one longer than this did.
      period_ = owed_ / (frames + 1);
    } else {
      period_ += (each - period_) * (std::abs(each - period_) < jitter ? easing : 1);
    }
  }

  double interval = owed_;
  if (coarse_) {
    interval = std::min(owed_, period_);
  } else if (std::abs(owed_ - period_) < jitter) {
    interval = period_ + (owed_ - period_) * easing;
  }
  interval = std::clamp(interval, 0.0, longest);
  owed_ -= interval;
  return interval;
}

Step Clock::advance(double now) {
  const double wall = smoothed_interval(now);
  const double stopped = std::min(wall, held_);
  held_ -= stopped;
  const double seconds = (wall - stopped) * speed_;
  phase_ += seconds * tick_rate_;
  const double ticks = std::floor(phase_);
  phase_ -= ticks;
  return {
      .ticks = std::min(static_cast<int>(ticks), static_cast<int>(std::ceil(catch_up_ * speed_))),
      .alpha = static_cast<float>(phase_),
      .seconds = static_cast<float>(seconds),
      .wall_seconds = static_cast<float>(wall)};
}

void Clock::hold(double seconds) { held_ = std::max(held_, seconds); }

}  // namespace afterglow
