#include "afterglow/replay/simulator.hpp"

#include <bit>

namespace afterglow {

// Replays keep a digest of these bytes.
static_assert(sizeof(Event) == 24 && std::endian::native == std::endian::little);

void Simulator::start(Setup setup) {
  work_.reset();
  progress_ = {};
  start_state(setup);
}

void Simulator::tick(Input input) {
  work_.reset();
  tick_state(input, work_);
  ++progress_.ticks;
  const std::array outcome{static_cast<std::uint64_t>(status().score), generator()};
  progress_.digest = hash_bytes(std::as_bytes(std::span{outcome}), progress_.digest);
  progress_.digest = hash_bytes(std::as_bytes(events()), progress_.digest);
}

void Simulator::restore(std::span<const std::byte> state, Progress progress) {
  ensure(state.size() == this->state().size(), "a snapshot comes from the same simulation");
  std::ranges::copy(state, this->state().begin());
  work_.reset();
  progress_ = progress;
}

}  // namespace afterglow
