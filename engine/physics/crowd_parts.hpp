// The parts of a crowd's substep: move, sort into cells, and push apart.
#pragma once

#include <cstdint>

#include "afterglow/physics/crowd.hpp"

namespace afterglow::physics::crowd {

/// Columns have this many to spare, so that no loop needs a scalar tail.
inline constexpr int widest_vector = 16;

/// The balls, a column for each quantity.
struct Columns {
  float* x;
  float* y;
  float* speed_x;
  float* speed_y;
  float* radius;
  std::int32_t* origin;  ///< Where each is in the caller's spans.
};

/// Square cells, row by row, with an empty border on the left, the right and below.
struct Cells {
  Vec2 corner;
  float per_unit;
  int columns;
  int rows;
  std::int32_t* starts;  ///< Cell `n` has the sorted balls from `starts[n]` to `starts[n + 1]`.
};

/// Motion, bounces off the box, and then gravity. A ball slower than `calm` does not bounce.
void move(const Columns& balls, int count, const CrowdOptions& options, float seconds, float calm);
void find_cells(const Columns& balls, int count, const Cells& cells, std::int32_t* into);

/// What balls are pushed apart by.
struct Relaxation {
  Columns before;  ///< Sorted by cell, and only read.
  Columns after;   ///< A copy, whose places and speeds are changed.
  const std::int32_t* cell_of;
  Cells cells;
  float per_second;  ///< Substeps.
  float restitution;
  float calm;  ///< Balls that meet more slowly than this rest on each other, and do not bounce.
};

/// Pushes apart each of the balls in [first, end) and its neighbours to the right and in the next
/// row of cells, one pair after another. Returns how many overlapped.
int relax(const Relaxation& relaxation, int first, int end);

}  // namespace afterglow::physics::crowd
