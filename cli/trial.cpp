#include "trial.hpp"

#include <chrono>
#include <ctime>
#include <filesystem>
#include <random>

#include "afterglow/content/pack.hpp"
#include "afterglow/replay/playback.hpp"
#include "allocation_trap.hpp"
#include "desync.hpp"
#include "loading.hpp"

namespace afterglow::cli {
namespace {

constexpr int ticks_between_rewinds = 200;
constexpr int ticks_rewound = 20;
constexpr int worst_case_ticks = 600;

/// A player with no idea of the game, who does what no bot would.
class Masher {
 public:
  Masher(const About& about, std::uint32_t seed) : about_(about), random_(Random::seeded(seed)) {}

  Input play() {
    input_.pressed_bits = 0;
    if (--ticks_left_ > 0) return input_;
    ticks_left_ = 1 + random_.below(about_.tick_rate / 2 + 1);
    const Controls& controls = about_.controls;
    input_ = {};
    for (int action = 0; action < std::ssize(controls.actions); ++action) {
      if (random_.chance(0.4F)) input_.press(action);
    }
    if (controls.stick && random_.chance(0.7F)) input_.set_stick(anywhere({{-1, -1}, {2, 2}}));
    if (controls.pointing == Pointing::position) input_.set_pointer(anywhere({{}, about_.size}));
    if (controls.pointing == Pointing::drag && random_.chance(0.3F)) {
      input_.set_pointer(anywhere({{-20, -20}, {40, 40}}));
    }
    return input_;
  }

 private:
  Vec2 anywhere(Rect area) {
    return area.corner + Vec2{area.size.x * random_.unit(), area.size.y * random_.unit()};
  }

  const About& about_;
  Random random_;
  Input input_;
  int ticks_left_ = 0;
};

/// The lesser of two clocks: a busy machine stretches the wall's, and workers the processor's.
double timed_tick(Simulator& simulator, Input input) {
  using Wall = std::chrono::steady_clock;
  const std::clock_t processor = std::clock();
  const Wall::time_point wall = Wall::now();
  simulator.tick(input);
  const std::chrono::duration<double, std::milli> waited = Wall::now() - wall;
  return std::min(waited.count(), 1e3 * (std::clock() - processor) / CLOCKS_PER_SEC);
}

double percentile_99(std::vector<double>& times) {
  std::ranges::sort(times);
  return times.empty() ? 0 : times[times.size() * 99 / 100];
}

std::unique_ptr<Simulator> simulator_like(Theatre& theatre) {
  return decode_pack(theatre.rules()).and_then(theatre.cartridge().load_rules).value();
}

}  // namespace

Trial::Trial(std::unique_ptr<Headless> live, TrialOptions options)
    : live_(std::move(live)),
      twin_(simulator_like(live_->theatre())),
      spare_(simulator_like(live_->theatre())),
      options_(std::move(options)) {}

void Trial::play(Setup setup, bool bot) {
  setup_ = setup;
  recent_.clear();
  live_->start(setup);
  twin_->start(setup);
  Masher masher{game().about, setup.seed};
  Simulator& simulator = live_->simulator();
  std::string_view violation = simulator.violation();
  while (violation.empty() && simulator.ticks() < options_.ticks && !simulator.status().over) {
    const std::int64_t allocations = live_->allocations();
    Input input;
    {
      const AllocationTrap trap;
      input = bot ? live_->ask_bot() : masher.play();
      live_->tick(input);
    }
    if (live_->allocations() != allocations && fault(Check::allocations).empty()) {
      note(Check::allocations,
           concat("tick ", simulator.ticks(), ": an allocation", AllocationTrap::culprit()));
    }
    follow_with_twin(input);
    violation = simulator.violation();
  }
  ticks_ += simulator.ticks();
  if (!violation.empty()) {
    note(Check::invariants, concat("tick ", simulator.ticks(), ": ", violation));
  }
  if (repeatable()) check_the_file();
}

/// Ticking in turn, the two see each other's writes to anything outside `State`.
void Trial::follow_with_twin(Input input) {
  Simulator& live = live_->simulator();
  twin_->workspace().scratch.poison(static_cast<std::byte>(live.ticks() * 101));
  tick_times_.push_back(timed_tick(*twin_, input));
  const std::uint64_t hash = live.hash();
  if (fault(Check::replay).empty() &&
      (twin_->hash() != hash || twin_->checkpoint() != live.checkpoint())) {
    note(Check::replay, describe_desync(game(), live, *twin_));
  }

  if ((live.ticks() - 1) % ticks_between_rewinds > ticks_rewound) return;
  recent_.push_back({input, {live.state().begin(), live.state().end()}, live.progress(), hash});
  if (std::ssize(recent_) <= ticks_rewound) return;
  if (fault(Check::rewind).empty()) rewind_and_repeat();
  recent_.clear();
}

void Trial::rewind_and_repeat() {
  // Whatever `start` keeps outside `State` now belongs to another run.
  spare_->start({setup_.seed + 1, setup_.stage});
  spare_->restore(recent_.front().state, recent_.front().progress);
  for (const Moment& moment : std::span{recent_}.subspan(1)) {
    spare_->tick(moment.input);
    if (spare_->hash() == moment.hash && spare_->progress().digest == moment.progress.digest) {
      continue;
    }
    const std::unique_ptr<Simulator> first_time = simulator_like(live_->theatre());
    first_time->restore(moment.state, moment.progress);
    return note(Check::rewind, describe_desync(game(), *first_time, *spare_));
  }
}

void Trial::check_the_file() {
  const Replay replay = decode_replay(encode_replay(live_->replay())).value();
  if (const Result<> verdict = verify_replay(replay, *spare_); !verdict) {
    return note(Check::replay, verdict.error().message);
  }
  if (options_.other_build.empty() || !fault(Check::builds).empty()) return;

  std::error_code ignored;
  const std::filesystem::path file = std::filesystem::temp_directory_path(ignored) /
                                     concat(replay.game, "-", std::random_device{}(), ".replay");
  const Result<> same = write_replay(file.string(), replay).and_then([&] {
    return compare_builds(game(), replay, file.string(), options_.other_build);
  });
  std::filesystem::remove(file, ignored);
  if (!same) note(Check::builds, same.error().message);
}

void Trial::finish(Setup setup) {
  live_->start(setup);
  Simulator& simulator = live_->simulator();
  std::vector<double> heavy;
  while (simulator.ticks() < std::min(worst_case_ticks, options_.ticks) &&
         !simulator.status().over) {
    heavy.push_back(timed_tick(simulator, live_->theatre().edition().refill_worst_case()));
  }
  slow_tick_ = std::max(percentile_99(tick_times_), percentile_99(heavy));
  if (slow_tick_ <= options_.budget_milliseconds) return;
  faults_[Check::budget] = concat("one tick in a hundred takes ", slow_tick_, " ms or more, of ",
                                  options_.budget_milliseconds);
}

bool Trial::skipped(Check check) const {
  if (check == Check::invariants) return !game().has_invariants;
  return check == Check::builds && (options_.other_build.empty() || !repeatable());
}

/// Keeps a check's first fault, with the run that shows it.
void Trial::note(Check check, std::string_view fault) {
  if (!faults_[check].empty()) return;
  faults_[check] = concat("seed ", setup_.seed, ", ", fault, "; ", keep_replay(live_->replay()));
}

}  // namespace afterglow::cli
