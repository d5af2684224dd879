// A ramp climbs in tinted plastic, and comes down again on wires.
#pragma once

#include "afterglow/shell/game.hpp"
#include "games/pinball/view/assets.hpp"

namespace afterglow::pinball {

class Ramps {
 public:
  Ramps(const Table& table, const Theme& theme, Atlas& atlas);

  /// Light runs up the chevrons of a ramp that is worth shooting, and of all in multiball.
  void draw(const State& state, const Frame& frame, float seconds) const;

 private:
  struct Chevron {
    int shot = 0;
    int step = 0;  ///< From the mouth.
    Vec2 at;
    Colour colour;
    Sprite lit;
  };

  const Table& table_;
  Sprite picture_, glow_;
  List<Chevron, 96> chevrons_;
};

}  // namespace afterglow::pinball
