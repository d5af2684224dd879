#pragma once

#include <optional>

#include "afterglow/replay/input_coding.hpp"
#include "afterglow/replay/replay.hpp"
#include "afterglow/replay/simulator.hpp"

namespace afterglow {

/// Runs a replay on a simulator that has its rules, and checks it as it goes. Both outlive it.
class Playback {
 public:
  /// Starts the run. Snapshots for seeking take at most `snapshot_bytes`, set aside now.
  Playback(const Replay& replay, Simulator& simulator, std::size_t snapshot_bytes = 0);

  /// Runs one tick and returns its input; nothing at the end, or once the run has gone astray.
  std::optional<Input> step();
  /// Goes toward a tick by way of the nearest snapshot, running `most_ticks` at most. Says whether
  /// it has got as near as it can.
  bool seek(int tick, int most_ticks = Replay::most_ticks);

  bool finished() const { return astray() || simulator_.ticks() == replay_.ticks; }
  bool astray() const { return fault_ != nullptr; }
  /// Whether the run has been the recorded one so far.
  Result<> verdict() const;

 private:
  struct Snapshot {
    Simulator::Progress progress;
    InputDecoder inputs;
  };

  void restart();
  void check();
  void take_snapshot();

  const Replay& replay_;
  Simulator& simulator_;
  InputDecoder inputs_;
  const char* fault_ = nullptr;
  int snapshot_ticks_;               ///< The first is taken after this many, and so on.
  std::vector<Snapshot> snapshots_;  ///< Their states lie side by side in `states_`.
  std::vector<std::byte> states_;
};

/// Plays the whole of a replay, and leaves the simulator at its end.
Result<> verify_replay(const Replay& replay, Simulator& simulator);

}  // namespace afterglow
