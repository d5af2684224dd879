// A simulation with its types erased, so that all that is derived from it is compiled once.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "afterglow/core/hash.hpp"
#include "afterglow/core/plain.hpp"
#include "afterglow/replay/simulation.hpp"

namespace afterglow {

/// One set of rules and one state, which it runs.
class Simulator {
 public:
  /// What a run holds besides its state.
  struct Progress {
    int ticks = 0;
    std::uint64_t digest = 0;  ///< Of the score, the generator and the events of every tick.
  };

  Simulator(std::size_t scratch_bytes, int threads) : work_(scratch_bytes, threads) {}
  Simulator(const Simulator&) = delete;
  virtual ~Simulator() = default;

  void start(Setup setup);
  void tick(Input input);
  /// Goes back, or on, to a copy of `state()` and `progress()`.
  void restore(std::span<const std::byte> state, Progress progress);

  Progress progress() const { return progress_; }
  int ticks() const { return progress_.ticks; }
  /// The digest as a replay keeps it.
  std::uint32_t checkpoint() const { return static_cast<std::uint32_t>(progress_.digest); }
  /// Those of the latest tick.
  std::span<const Event> events() const { return {work_.events.begin(), work_.events.end()}; }
  /// For tests to poison between ticks.
  Workspace& workspace() { return work_; }

  virtual std::span<std::byte> state() = 0;
  virtual Status status() const = 0;
  /// Of the state, field by field: for comparing two builds of the same source.
  virtual std::uint64_t hash() const = 0;
  /// The invariant that the state breaks, or nothing.
  virtual std::string_view violation() const = 0;
  /// The names of the places that a run can start from. A game may have none.
  virtual std::vector<std::string> stages() const = 0;

 private:
  virtual void start_state(Setup setup) = 0;
  virtual void tick_state(Input input, Workspace& work) = 0;
  virtual std::uint64_t generator() const = 0;

  Workspace work_;
  Progress progress_;
};

/// Too large for the stack: make it with `std::make_unique`.
template <Simulation S>
class SimulatorOf final : public Simulator {
  static_assert(must_be_plain<typename S::State>);

 public:
  explicit SimulatorOf(S::Rules rules = {}, std::size_t scratch_bytes = 1 << 20)
      : Simulator(scratch_bytes, threads()), rules_(std::move(rules)) {}

  const S::Rules& rules() const { return rules_; }
  auto& typed_state(this auto& self) { return self.state_; }

  std::span<std::byte> state() override { return std::as_writable_bytes(std::span{&state_, 1}); }
  Status status() const override { return S::status(state_); }
  std::uint64_t hash() const override { return hash_of(state_); }

  std::string_view violation() const override {
    if constexpr (HasInvariants<S>) return S::violation(state_, rules_);
    return {};
  }

  std::vector<std::string> stages() const override {
    if constexpr (requires { S::stages(rules_); }) return S::stages(rules_);
    return {};
  }

 private:
  static constexpr int threads() {
    if constexpr (requires { S::threads; }) return S::threads;
    return 1;
  }

  void start_state(Setup setup) override { S::start(*std::construct_at(&state_), rules_, setup); }
  void tick_state(Input input, Workspace& work) override { S::tick(state_, rules_, input, work); }

  std::uint64_t generator() const override {
    if constexpr (requires { state_.random.state; }) return state_.random.state;
    return 0;
  }

  S::Rules rules_;
  S::State state_{};
};

}  // namespace afterglow
