#pragma once

#include "games/breakout/rules/court.hpp"

namespace afterglow::breakout {

/// The bricks of the level in play. A brick is known by its leftmost cell.
struct Wall {
  /// A broken brick stays here with no hits left, so that a view can see what it was.
  std::array<Brick, brick_cells> bricks{};
  std::array<std::uint8_t, brick_cells> offsets{};  ///< From each cell back to its brick's first.
  std::array<physics::Layers, switched_solids> layers{};
  std::int32_t remaining = 0;  ///< Of those that must be cleared.

  /// The brick that covers a cell, or -1.
  int brick_at(int column, int row) const;
  Rect area(int cell) const { return area_of(cell, bricks[cell].width); }
  /// The nearest brick that must be cleared, or -1.
  int nearest_to(Vec2 point) const;

  void add(int cell, Brick brick);
  void remove(int cell);
};

}  // namespace afterglow::breakout
