#include "games/breakout/rules/wall.hpp"

namespace afterglow::breakout {

int Wall::brick_at(int column, int row) const {
  if (column < 0 || column >= columns || row < 0 || row >= brick_rows) return -1;
  const int cell = row * columns + column;
  return layers[cell] != 0 ? cell - offsets[cell] : -1;
}

int Wall::nearest_to(Vec2 point) const {
  int nearest = -1;
  float least = physics::never;
  for (int cell = 0; cell < brick_cells; ++cell) {
    if (bricks[cell].hits == 0 || !must_clear(bricks[cell].kind)) continue;
    const float away = length_squared(area(cell).centre() - point);
    if (away >= least) continue;
    least = away;
    nearest = cell;
  }
  return nearest;
}

void Wall::add(int cell, Brick brick) {
  brick.hits = brick.strength;
  bricks[cell] = brick;
  for (int offset = 0; offset < brick.width; ++offset) {
    offsets[cell + offset] = offset;
    layers[cell + offset] = brick.kind == Kind::shielded ? hard_layer : soft_layer;
  }
  if (must_clear(brick.kind)) ++remaining;
}

void Wall::remove(int cell) {
  Brick& brick = bricks[cell];
  brick.hits = 0;
  std::fill_n(&layers[cell], brick.width, 0);
  if (must_clear(brick.kind)) --remaining;
}

}  // namespace afterglow::breakout
