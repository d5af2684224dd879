#include "afterglow/replay/recording.hpp"

namespace afterglow {
namespace {

constexpr int most_checkpoints = Replay::most_ticks / Replay::checkpoint_ticks;

}  // namespace

Recording::Recording(std::size_t input_bytes) : inputs_(input_bytes) {
  summary_.checkpoints.reserve(most_checkpoints);
}

void Recording::start(Setup setup) {
  summary_.checkpoints.clear();
  summary_ = {.setup = setup, .checkpoints = std::move(summary_.checkpoints)};
  inputs_.clear();
}

void Recording::add(Input input, const Simulator& simulator) {
  if (full()) return;
  inputs_.add(input);
  summary_.score = simulator.status().score;
  summary_.last_checkpoint = simulator.checkpoint();
  if (++summary_.ticks % Replay::checkpoint_ticks == 0) {
    summary_.checkpoints.push_back(summary_.last_checkpoint);
  }
}

Replay Recording::replay(std::string_view game, ByteView rules) const {
  Replay whole;
  copy_to(whole);
  whole.game = game;
  whole.set_rules(rules);
  return whole;
}

Replay Recording::room() {
  Replay replay;
  replay.inputs.reserve(Replay::most_input_bytes);
  replay.checkpoints.reserve(most_checkpoints);
  return replay;
}

void Recording::copy_to(Replay& replay) const {
  replay = summary_;
  inputs_.copy_to(replay.inputs);
}

}  // namespace afterglow
