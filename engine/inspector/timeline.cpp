#include "afterglow/inspector/timeline.hpp"

namespace afterglow {

bool Timeline::live() const {
  const Director::Mode mode = shell_.director().mode();
  return mode == Director::Mode::player || mode == Director::Mode::bot;
}

int Timeline::length() const {
  if (watching()) return shell_.director().replay().ticks;
  return playback_ ? run_.ticks : position();
}

void Timeline::go_to(int tick) {
  tick = std::clamp(tick, 0, length());
  if (tick == position() || !(live() || watching())) return;
  if (!playback_) {
    run_ = watching() ? shell_.director().replay() : shell_.last_run();
    playback_.emplace(run_, shell_.theatre().simulator(), Director::snapshot_bytes);
  }
  playback_->seek(tick);
  shell_.theatre().cut();
}

void Timeline::step() {
  if (playback_ && playback_->step()) return shell_.theatre().react();
  settle();
  shell_.step();
}

void Timeline::settle() {
  if (!playback_) return;
  playback_.reset();
  shell_.go_on_from(run_, position());
}

std::uint64_t Timeline::ending() const {
  return shell_.director().recording().summary().fingerprint();
}

void Timeline::follow(const Timeline& earlier) {
  if (!earlier.live()) return;
  const bool has_surplus = earlier.surplus_ && earlier.surplus_->ending == earlier.ending();
  Replay run = has_surplus ? earlier.surplus_->run : earlier.shell_.last_run();
  shell_.go_on_from(run, run.ticks);
  if (position() < run.ticks) surplus_ = {std::move(run), ending()};
  if (earlier.position() < earlier.length()) go_to(earlier.position());
}

}  // namespace afterglow
