#pragma once

#include "afterglow/replay/input_coding.hpp"
#include "afterglow/replay/replay.hpp"
#include "afterglow/replay/simulator.hpp"

namespace afterglow {

/// A run as it is played. It allocates only when it is made.
class Recording {
 public:
  explicit Recording(std::size_t input_bytes = Replay::most_input_bytes);

  void start(Setup setup);
  /// Notes the tick that `simulator` has just run. Once full, it keeps what it has.
  void add(Input input, const Simulator& simulator);
  /// Marks the run as played at this percentage of full speed, unless it has been slower.
  void mark_speed(int speed) { summary_.speed = std::min(summary_.speed, speed); }

  bool full() const { return inputs_.full() || summary_.ticks == Replay::most_ticks; }
  /// The run so far, without its inputs.
  const Replay& summary() const { return summary_; }

  /// The run so far, complete. `rules` is the pack that it is being played with.
  Replay replay(std::string_view game, ByteView rules) const;

  /// An empty replay into which `copy_to` never allocates.
  static Replay room();
  /// The run so far, but for the game's name and the rules.
  void copy_to(Replay& replay) const;

 private:
  Replay summary_;
  InputEncoder inputs_;
};

}  // namespace afterglow
