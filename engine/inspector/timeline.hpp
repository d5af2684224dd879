#pragma once

#include "afterglow/shell/shell.hpp"

namespace afterglow {

/// Moves back and forth through the run that a shell shows, while the shell itself stands still.
class Timeline {
 public:
  explicit Timeline(Shell& shell) : shell_(shell) {}
  Timeline(const Timeline&) = delete;

  int position() const { return shell_.theatre().simulator().ticks(); }
  /// The ticks that have been played, or those of the replay that is being watched.
  int length() const;

  /// Goes to a tick within `length`. The first time, it plays the whole run through.
  void go_to(int tick);
  /// One tick on. At the end of a live run, that is a new one.
  void step();
  /// Lets the shell go on from `position`. A live run loses what came after.
  void settle();

  /// Plays the inputs of another shell's live run under this one's rules, and goes to its place.
  void follow(const Timeline& earlier);

 private:
  /// Inputs that outlast their run, since new rules ended it early. Other rules may not.
  struct Surplus {
    Replay run;
    std::uint64_t ending = 0;  ///< Tells the run that they were left over from.
  };

  bool live() const;
  bool watching() const { return shell_.director().mode() == Director::Mode::watching; }
  std::uint64_t ending() const;

  Shell& shell_;
  Replay run_;
  std::optional<Playback> playback_;  ///< Of `run_`, from the first move until `settle`.
  std::optional<Surplus> surplus_;
};

}  // namespace afterglow
