#include "afterglow/shell/director.hpp"

namespace afterglow {
namespace {

constexpr int attract_seconds = 120;
constexpr double breath_seconds = 0.5;
/// A tick takes some microseconds, so this many fit in a frame.
constexpr int unseen_ticks_a_frame = 1000;
/// A toy's may take milliseconds.
constexpr int unseen_toy_ticks_a_frame = 16;
/// So much of a replay is played through as it opens, which leaves snapshots all along it.
constexpr int surveyed_ticks = 1 << 17;
/// A stranger's rules can make every tick slow, so both of those have a time limit too.
constexpr double seconds_a_frame = 0.1;
constexpr double surveying_seconds = 2;

}  // namespace

void Director::begin(Mode mode) {
  const About& about = theatre_.cartridge().about;
  clock_ = Clock{{about.tick_rate, about.catch_up}};
  mode_ = mode;
  stopped_ = false;
  speed_ = Replay::full_speed;
  alpha_ = 1;
  sought_.reset();
  playback_.reset();
  mapper_.discard();
  theatre_.cut();
}

void Director::attract(std::uint32_t seed) {
  attract_seed_ = seed;
  theatre_.use_own_rules();
  theatre_.simulator().start({seed});
  theatre_.edition().start_bot(seed);
  begin(Mode::attract);
}

void Director::play(Setup setup, Mode mode) {
  theatre_.use_own_rules();
  theatre_.simulator().start(setup);
  theatre_.edition().start_bot(setup.seed);
  recording_.start(setup);
  begin(mode);
  theatre_.react();
}

Result<> Director::open(Replay replay, Mode mode) {
  if (Result<> ruled = theatre_.use_rules_of(replay); !ruled) return ruled;
  begin(mode);
  replay_ = std::move(replay);
  Playback& playback =
      playback_.emplace(replay_, theatre_.simulator(), mode == Mode::watching ? snapshot_bytes : 0);
  if (mode == Mode::catching_up) {
    recording_.start(replay_.setup);
    recording_.mark_speed(replay_.speed);
  } else if (!theatre_.cartridge().about.toy) {
    seek_within(playback, surveyed_ticks, surveyed_ticks, surveying_seconds);
    playback.seek(0);
  }
  return {};
}

void Director::retake(const Replay& run, int tick, Mode mode) {
  if (mode == Mode::watching) {
    if (open(run, mode) && playback_) playback_->seek(tick);
    return;
  }
  Simulator& simulator = theatre_.simulator();
  Setup setup = run.setup;
  if (setup.stage >= std::ssize(theatre_.stages())) setup.stage = 0;
  simulator.start(setup);
  theatre_.edition().start_bot(setup.seed);
  recording_.start(setup);
  for (InputDecoder inputs{run.inputs}; simulator.ticks() < tick && !simulator.status().over;) {
    const Input input = inputs.next();
    simulator.tick(input);
    recording_.add(input, simulator);
  }
  begin(mode);
}

void Director::set_stopped(bool stopped) {
  if (stopped_ && !stopped && mode_ == Mode::player) {
    mapper_.discard();
    clock_.hold(breath_seconds);
  }
  stopped_ = stopped;
}

void Director::catch_up(Playback& playback) {
  for (int count = 0; count < unseen_ticks_a_frame; ++count) {
    if (const std::optional<Input> input = playback.step()) {
      recording_.add(*input, theatre_.simulator());
    }
  }
  if (!playback.finished() || playback.astray()) return;
  begin(Mode::player);
  stopped_ = true;
}

bool Director::seek_within(Playback& playback, int tick, int most_ticks, double most_seconds) {
  constexpr int stride = 8;
  const double too_late = host_.seconds() + most_seconds;
  for (; most_ticks > 0 && host_.seconds() < too_late; most_ticks -= stride) {
    if (playback.seek(tick, stride)) return true;
  }
  return false;
}

bool Director::tick() {
  Simulator& simulator = theatre_.simulator();
  const int attract_ticks = attract_seconds * theatre_.cartridge().about.tick_rate;
  if (mode_ == Mode::attract && (simulator.status().over || simulator.ticks() >= attract_ticks)) {
    attract(attract_seed_ + 1);
  }
  if (playback_) {
    if (!playback_->step()) return false;
  } else {
    if (simulator.status().over) return false;
    const Input input = mode_ == Mode::player       ? mapper_.take()
                        : mode_ == Mode::worst_case ? theatre_.edition().refill_worst_case()
                                                    : theatre_.edition().ask_bot();
    simulator.tick(input);
    if (mode_ != Mode::attract) {
      recording_.add(input, simulator);
      recording_.mark_speed(speed_);
    }
  }
  theatre_.react(mode_ != Mode::attract);
  return true;
}

void Director::advance(double now, Frame& frame) {
  if (playback_ && mode_ == Mode::catching_up) {
    catch_up(*playback_);
  } else if (playback_ && sought_) {
    const bool toy = theatre_.cartridge().about.toy;
    const int most_ticks = toy ? unseen_toy_ticks_a_frame : unseen_ticks_a_frame;
    if (seek_within(*playback_, *sought_, most_ticks, seconds_a_frame)) sought_.reset();
    theatre_.cut();
  } else if (!stopped_) {
    clock_.set_speed(static_cast<double>(speed_) / Replay::full_speed);
    const Step step = clock_.advance(now);
    for (int count = 0; count < step.ticks && tick(); ++count) {
    }
    clock_.hold(theatre_.effects().take_hit_stop());
    const bool ended = playback_ ? playback_->finished() : theatre_.simulator().status().over;
    alpha_ = ended ? 1 : step.alpha;
    frame.seconds = step.seconds;
    if (mode_ == Mode::player && !ended) frame.drag = mapper_.drag();
  }
  frame.alpha = alpha_;
  frame.behind_menu = mode_ == Mode::attract || mode_ == Mode::catching_up;
}

}  // namespace afterglow
