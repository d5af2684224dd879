#pragma once

#include <optional>

namespace afterglow {

struct ClockOptions {
  int tick_rate = 60;
  /// The most ticks in one frame; time beyond that is dropped. 0 means a tenth of a second's worth.
  int catch_up = 0;
};

/// What one frame is to do.
struct Step {
  int ticks = 0;
  float alpha = 0;    ///< How far the picture is from the tick before last to the last, in [0, 1].
  float seconds = 0;  ///< Game time that has passed, for effects; 0 in a hit-stop.
  float wall_seconds = 0;  ///< The same, whatever the speed and the hit-stop; for menus.
};

/// Turns the times at which frames are shown into whole ticks and even motion.
class Clock {
 public:
  explicit Clock(ClockOptions options = {});

  /// `now` is in seconds from any origin. It may be coarse, and may even step back.
  Step advance(double now);

  /// Hit-stop: frames go on without ticks, and the time is not made up afterwards.
  void hold(double seconds);

  /// Game seconds to a second of the wall clock.
  void set_speed(double speed) { speed_ = speed; }

 private:
  /// The time to show in this frame: the wall clock's, with its jitter and coarseness ironed out.
  double smoothed_interval(double now);

  double tick_rate_;
  int catch_up_;
  double speed_ = 1;
  std::optional<double> last_reading_;
  int frames_on_reading_ = 0;
  bool coarse_ = false;  ///< The last reading stood for several frames.
  double period_ = 0;    ///< The usual time between frames.
  double owed_ = 0;      ///< Wall time not shown yet.
  double held_ = 0;
  double phase_ = 0;  ///< In ticks.
};

}  // namespace afterglow
