#pragma once

#include "afterglow/core/clock.hpp"
#include "afterglow/input/mapper.hpp"
#include "afterglow/replay/playback.hpp"
#include "afterglow/replay/recording.hpp"
#include "afterglow/shell/host.hpp"
#include "afterglow/shell/theatre.hpp"

namespace afterglow {

/// Runs the ticks that each frame is owed, with inputs from the player, the bot or a replay.
class Director {
 public:
  enum class Mode : std::uint8_t {
    attract,  ///< The bot plays behind the title, unheard and unrecorded.
    player,
    bot,
    worst_case,
    catching_up,  ///< A saved run is played through unseen, and then the player takes over.
    watching,
  };

  static constexpr std::size_t snapshot_bytes = 24 << 20;

  Director(Theatre& theatre, InputMapper& mapper, Host& host)
      : theatre_(theatre), mapper_(mapper), host_(host) {}

  void attract(std::uint32_t seed);
  void play(Setup setup, Mode mode);
  /// Catches up with a replay, or watches it.
  Result<> open(Replay replay, Mode mode);
  /// Plays a run's inputs up to a tick, unchecked, under the rules in use. It goes on in `mode`.
  void retake(const Replay& run, int tick, Mode mode);

  /// Nothing moves while it is stopped. Play goes on after a breath, for the hands to get ready.
  void set_stopped(bool stopped);
  bool stopped() const { return stopped_; }
  /// In percent of full speed.
  void set_speed(int speed) { speed_ = speed; }
  /// A replay gets there over the next frames.
  void seek(int tick) { sought_ = std::clamp(tick, 0, replay_.ticks); }

  /// Ticks, and fills in the frame's time and drag.
  void advance(double now, Frame& frame);
  /// One tick, whatever the clock says. False if the run has ended.
  bool tick();

  Mode mode() const { return mode_; }
  const Recording& recording() const { return recording_; }
  /// The one that was opened last, and the tick of it that is shown or sought.
  const Replay& replay() const { return replay_; }
  int position() const { return sought_.value_or(theatre_.simulator().ticks()); }
  /// Whether that replay has gone astray.
  bool astray() const { return playback_ && playback_->astray(); }
  bool seeking() const { return sought_.has_value(); }

 private:
  void begin(Mode mode);
  void catch_up(Playback& playback);
  bool seek_within(Playback& playback, int tick, int most_ticks, double most_seconds);

  Theatre& theatre_;
  InputMapper& mapper_;
  Host& host_;
  Clock clock_;
  Mode mode_ = Mode::attract;
  bool stopped_ = false;
  int speed_ = Replay::full_speed;
  float alpha_ = 1;
  std::uint32_t attract_seed_ = 0;
  Recording recording_;
  Replay replay_;
  std::optional<Playback> playback_;
  std::optional<int> sought_;
};

}  // namespace afterglow
