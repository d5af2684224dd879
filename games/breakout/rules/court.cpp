#include "games/breakout/rules/court.hpp"

namespace afterglow::breakout {

physics::Course build_course() {
  std::vector<physics::Solid> solids;
  const auto add_wall = [&](Rect area) {
    solids.push_back({.shape = physics::box(area), .layers = hard_layer});
  };
  const auto add_sides = [&](Rect inside) {
    const Vec2 size{2 * cell_size, pit + 4 * cell_size - inside.corner.y};
    add_wall({inside.corner - Vec2{size.x, cell_size}, size});
    add_wall({inside.corner + Vec2{inside.size.x, -cell_size}, size});
  };
  for (int cell = 0; cell < brick_cells; ++cell) add_wall(area_of(cell, 1));
  add_sides(court_of(true));
  // A gate, so that it may appear around a ball that is already falling through.
  solids.push_back({.shape = physics::segment({0, court.end().y}, {picture_size.x, court.end().y}),
                    .role = physics::Role::gate});
  add_sides(court);
  add_wall({{0, court.corner.y - cell_size}, {picture_size.x, cell_size}});
  return {std::move(solids), ball_radius};
}

}  // namespace afterglow::breakout
