// The promises that the engine makes of any game, held against one.
#pragma once

#include "afterglow/platform/headless/headless.hpp"

namespace afterglow::cli {

enum class Check : std::uint8_t { invariants, allocations, replay, rewind, builds, budget };

struct TrialOptions {
  int ticks = 0;                   ///< The most in one run.
  double budget_milliseconds = 0;  ///< For 99 ticks in 100.
  std::string other_build;         ///< Empty to leave `Check::builds` out.
};

class Trial {
 public:
  /// `live` runs the game with its view.
  Trial(std::unique_ptr<Headless> live, TrialOptions options);

  /// One run under every check: by the game's bot, or by mashing its controls at random.
  void play(Setup setup, bool bot);
  /// Times the game's worst case, and holds all that was timed to the budget.
  void finish(Setup setup);

  /// The first thing that a check has found, or nothing.
  const std::string& fault(Check check) const { return faults_[check]; }
  /// Whether a check has lacked what it needs.
  bool skipped(Check check) const;
  std::int64_t ticks() const { return ticks_; }
  double slow_tick_milliseconds() const { return slow_tick_; }

 private:
  /// A tick that has been played, and is about to be played again.
  struct Moment {
    Input input;
    std::vector<std::byte> state;
    Simulator::Progress progress;
    std::uint64_t hash = 0;
  };

  void follow_with_twin(Input input);
  void rewind_and_repeat();
  void check_the_file();
  void note(Check check, std::string_view fault);
  bool repeatable() const { return fault(Check::replay).empty() && fault(Check::rewind).empty(); }
  const Cartridge& game() const { return live_->theatre().cartridge(); }

  std::unique_ptr<Headless> live_;
  std::unique_ptr<Simulator> twin_;  ///< Has no view and no bot, and follows the live run.
  std::unique_ptr<Simulator> spare_;
  TrialOptions options_;
  Setup setup_;
  std::vector<Moment> recent_;
  std::vector<double> tick_times_;
  PerEnum<Check, std::string> faults_;
  std::int64_t ticks_ = 0;
  double slow_tick_ = 0;
};

}  // namespace afterglow::cli
