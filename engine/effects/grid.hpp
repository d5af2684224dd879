#pragma once

#include <array>
#include <span>

#include "afterglow/draw/draw_list.hpp"

namespace afterglow {

/// A push that spreads outward through the grid.
struct Ripple {
  Vec2 at;
  float strength = 6;  ///< How far the nearest lines are thrown, in units.
  float radius = 120;
};

/// A standing dent in the grid, such as a gravity well makes.
struct Dent {
  Vec2 at;
  float radius = 100;
  float depth = 0.5F;  ///< The share of the way to the centre that the nearest lines move.
};

struct GridStyle {
  float spacing = 32;
  float scroll = 0;  ///< How far the lines have moved down, in units.
  Colour colour = rgb(0x14224a);
  Colour disturbed = rgb(0x3c64c8);  ///< The colour of a line at the crest of a ripple.
  std::span<const Dent> dents;
};

/// A backdrop of lines that ripples.
class Grid {
 public:
  explicit Grid(Atlas& atlas);

  /// When there are many, the new ripple replaces the one nearest its end.
  void add(const Ripple& ripple);
  void advance(float seconds);
  void draw(DrawList& draw, const GridStyle& style) const;
  void clear() { waves_ = {}; }

 private:
  struct Wave {
    Ripple ripple{.radius = 0};
    float front = 0;  ///< How far the crest has come; it is spent at the ripple's radius.
  };

  Pen pen_;
  std::array<Wave, 10> waves_{};
};

}  // namespace afterglow
