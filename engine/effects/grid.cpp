#include "afterglow/effects/grid.hpp"

namespace afterglow {
namespace {

constexpr float wave_speed = 300;
constexpr float wave_half_width = 52;
/// Knots along a side of a cell: the more, the smoother a bent line.
constexpr int knots_per_cell = 2;
constexpr int most_columns = 160;

struct Knot {
  Vec2 position;
  float stress = 0;  ///< 0 where the grid is at rest.
};

}  // namespace

Grid::Grid(Atlas& atlas) : pen_(atlas.pen({.width = 0.9F, .halo = 0, .core = 0})) {}

void Grid::add(const Ripple& ripple) {
  const auto way_left = [](const Wave& wave) { return wave.ripple.radius - wave.front; };
  *std::ranges::min_element(waves_, {}, way_left) = {ripple};
}

void Grid::advance(float seconds) {
  for (Wave& wave : waves_)
    wave.front = std::min(wave.front + wave_speed * seconds, wave.ripple.radius);
}

void Grid::draw(DrawList& draw, const GridStyle& style) const {
  const auto knot_at = [&](Vec2 rest) {
    Knot knot{rest};
    for (const auto& [ripple, front] : waves_) {
      if (front >= ripple.radius) continue;
      const float away = distance(rest, ripple.at);
      const float crest = 1 - square((away - front) / wave_half_width);
      if (crest <= 0) continue;
      const float height = square(crest) * (1 - front / ripple.radius) * ripple.strength;
      knot.position += (rest - ripple.at) * (height / (away + 8));
      knot.stress += height / 8;
    }
    for (const Dent& dent : style.dents) {
      const float inside = 1 - length_squared(rest - dent.at) / square(dent.radius);
      if (inside <= 0) continue;
      knot.position += (dent.at - rest) * (dent.depth * square(inside));
      knot.stress += std::abs(dent.depth) * square(inside);
    }
    return knot;
  };
  const auto join = [&](const Knot& a, const Knot& b) {
    draw.line(pen_, a.position, b.position,
              mix(style.colour, style.disturbed, saturate((a.stress + b.stress) / 2)));
  };
  // A line is drawn whole where it is at rest, and knot by knot where it is bent.
  const auto extend = [&](Knot& start, const Knot& previous, const Knot& next, bool last) {
    if (previous.stress == 0 && next.stress == 0) return last ? join(start, next) : void();
    join(start, previous);
    join(previous, next);
    start = next;
  };

  const float step = style.spacing / knots_per_cell;
  const int half_cells = static_cast<int>(draw.size().x / 2 / style.spacing) + 1;
  const int columns = std::min(2 * half_cells * knots_per_cell + 1, most_columns);
  const int rows = static_cast<int>(draw.size().y / step) + 2 * knots_per_cell + 1;
  const Vec2 corner{draw.size().x / 2 - half_cells * style.spacing,
                    std::fmod(style.scroll, style.spacing) - style.spacing};
  std::array<Knot, most_columns> above;
  std::array<Knot, most_columns> tops;
  for (int row = 0; row < rows; ++row) {
    Knot start;
    for (int column = 0; column < columns; ++column) {
      const bool on_level = row % knots_per_cell == 0;
      const bool on_upright = column % knots_per_cell == 0;
      if (!on_level && !on_upright) continue;
      const Knot knot = knot_at(corner + Vec2{column * step, row * step});
      if (column == 0) start = knot;
      if (row == 0) tops[column] = knot;
      if (on_level && column > 0) extend(start, above[column - 1], knot, column == columns - 1);
      if (on_upright && row > 0) extend(tops[column], above[column], knot, row == rows - 1);
      above[column] = knot;
    }
  }
}

}  // namespace afterglow
