// Where things are, in the pixels of the picture.
#pragma once

#include "afterglow/physics/course.hpp"
#include "games/breakout/levels/level.hpp"

namespace afterglow::breakout {

inline constexpr int tick_rate = 120;
inline constexpr float tick_seconds = 1.0F / tick_rate;

inline constexpr Vec2 picture_size{256, 320};
inline constexpr float cell_size = 8;
inline constexpr Rect court{{8, 40}, {columns * cell_size, rows * cell_size}};
/// What falls below this is gone.
inline constexpr float pit = court.end().y + 14;
inline constexpr float ball_radius = 3;
inline constexpr float paddle_top = 226;
inline constexpr float paddle_height = 7;
inline constexpr Vec2 capsule_size{17, 11};

constexpr Rect court_of(bool narrow) {
  const Vec2 margin{narrow ? cell_size : 0, 0};
  return {court.corner + margin, court.size - margin * 2};
}

constexpr Rect area_of(int cell, int width) {
  const int row = cell / columns;
  return {
      court.corner + Vec2{static_cast<float>(cell % columns), static_cast<float>(row)} * cell_size,
      {static_cast<float>(width) * cell_size, cell_size}};
}

/// One course serves every level: it has a solid for each cell that a brick can be in, and then
/// these, all switched on and off by their layers.
enum Fixture : std::int16_t {
  inner_left = brick_cells,
  inner_right,
  safety_floor,
  switched_solids
};

inline constexpr physics::Layers hard_layer = 1;
inline constexpr physics::Layers soft_layer = 2;  ///< What an energy ball goes through.
inline constexpr physics::Layers paddle_layer = 4;

physics::Course build_course();

}  // namespace afterglow::breakout
