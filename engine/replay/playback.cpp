#include "afterglow/replay/playback.hpp"

namespace afterglow {
namespace {

constexpr int closest_snapshots = 120;

}  // namespace

Playback::Playback(const Replay& replay, Simulator& simulator, std::size_t snapshot_bytes)
    : replay_(replay), simulator_(simulator) {
  const std::size_t state_bytes = simulator.state().size();
  const std::size_t affordable = snapshot_bytes / (state_bytes + sizeof(Snapshot));
  snapshot_ticks_ = std::max<int>(closest_snapshots, replay.ticks / (affordable + 1) + 1);
  snapshots_.reserve(replay.ticks / snapshot_ticks_);
  states_.reserve(snapshots_.capacity() * state_bytes);

  if (replay.setup.stage != 0 && replay.setup.stage >= std::ssize(simulator.stages())) {
    simulator.start({});
    fault_ = "it starts from a stage that its rules lack";
    return;
  }
  restart();
}

void Playback::restart() {
  simulator_.start(replay_.setup);
  inputs_ = InputDecoder{replay_.inputs};
  check();
}

std::optional<Input> Playback::step() {
  if (finished()) return std::nullopt;
  const Input input = inputs_.next();
  simulator_.tick(input);
  check();
  if (simulator_.ticks() == (std::ssize(snapshots_) + 1) * snapshot_ticks_) take_snapshot();
  return input;
}

void Playback::check() {
  const int ticks = simulator_.ticks();
  const bool last = ticks == replay_.ticks;
  const auto expect = [this](bool holds, const char* fault) {
    if (!holds && !astray()) fault_ = fault;
  };
  expect(!inputs_.overrun(), "its inputs run out");
  if (ticks > 0 && ticks % Replay::checkpoint_ticks == 0) {
    expect(simulator_.checkpoint() == replay_.checkpoints[ticks / Replay::checkpoint_ticks - 1],
           "a checkpoint differs");
  }
  expect(last || !simulator_.status().over, "the game ends too soon");
  if (!last) return;
  expect(simulator_.checkpoint() == replay_.last_checkpoint, "the last checkpoint differs");
  expect(replay_.score == (ticks > 0 ? simulator_.status().score : 0), "the score differs");
}

void Playback::take_snapshot() {
  snapshots_.push_back({simulator_.progress(), inputs_});
  const std::span state = simulator_.state();
  states_.insert(states_.end(), state.begin(), state.end());
}

bool Playback::seek(int tick, int most_ticks) {
  if (astray()) return true;
  tick = std::clamp(tick, 0, replay_.ticks);
  const int nearest = std::min<int>(tick / snapshot_ticks_, std::ssize(snapshots_));
  if (tick < simulator_.ticks() || nearest * snapshot_ticks_ > simulator_.ticks()) {
    if (nearest == 0) {
      restart();
    } else {
      const std::size_t size = simulator_.state().size();
      simulator_.restore(std::span{states_}.subspan((nearest - 1) * size, size),
                         snapshots_[nearest - 1].progress);
      inputs_ = snapshots_[nearest - 1].inputs;
    }
  }
  while (simulator_.ticks() < tick && most_ticks > 0 && step()) --most_ticks;
  return simulator_.ticks() == tick || astray();
}

Result<> Playback::verdict() const {
  if (!astray()) return {};
  return failure("the replay does not reproduce: at tick ", simulator_.ticks(), " ", fault_);
}

Result<> verify_replay(const Replay& replay, Simulator& simulator) {
  Playback playback{replay, simulator};
  playback.seek(replay.ticks);
  return playback.verdict();
}

}  // namespace afterglow
