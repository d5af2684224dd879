// How a spray keeps its motes, and its loops over them.
#pragma once

#include "afterglow/effects/spray.hpp"

namespace afterglow {

/// All that a step touches.
struct alignas(64) Spray::Block {
  static constexpr int motes = 16;
  /// A mote keeps the time of its death and not its life, which spares every step a column to write
  /// and one to read. The clock counts so many to a second, and wraps.
  static constexpr double clock_rate = 65'536;

  float y[motes], speed_y[motes];
  std::uint32_t death[motes];
};

/// The rest of one mote, which no step changes: nothing pushes it sideways.
struct alignas(16) Spray::Traits {
  float x;  ///< Where its way would have had it at the spray's epoch.
  float speed_x;
  float decay;
  std::uint32_t look;  ///< As in a `Dot`.
};

namespace spray {

/// Slots [first, end), where `first` begins a block.
struct Run {
  int first;
  int end;
  std::uint32_t now;
};

/// Lists the slots of those that have died, and returns how many there are.
int advance(Spray::Block* blocks, Run run, const SprayOptions& options, float seconds,
            std::int32_t* dead);
/// `dots` begins with slot 0's.
void project(const Spray::Block* blocks, const Spray::Traits* traits, Run run, float since_epoch,
             const SprayStyle& style, Dot* dots);

}  // namespace spray
}  // namespace afterglow
