// Large balls are glass marbles, and small ones are grains of light. Both leave trails.
#pragma once

#include "afterglow/draw/trails.hpp"
#include "afterglow/shell/game.hpp"
#include "games/sandbox/rules.hpp"

namespace afterglow::sandbox {

class BallsView {
 public:
  BallsView(float trail, Atlas& atlas);

  /// The balls take the hues in turn, from the first ball to the last.
  void draw(const State& state, const Frame& frame, Range hues);
  void clear() { trails_.clear(); }

 private:
  void draw_marble(DrawList& draw, Vec2 at, float radius, Colour colour) const;

  Trails trails_;
  std::array<Sprite, 3> marbles_;  ///< From coarse to fine.
  Sprite glint_;
};

}  // namespace afterglow::sandbox
