#pragma once

#include "afterglow/shell/inspection.hpp"
#include "games/breakout/rules/state.hpp"

namespace afterglow::breakout {

/// For the inspector.
inline void outline_bodies(const State& state, const Rules& /*rules*/, Inspection& inspection) {
  inspection.box(state.paddle.area());
  for (const Ball& ball : state.balls) inspection.circle(ball.body.position, ball_radius);
  for (const Capsule& capsule : state.capsules) {
    inspection.box({capsule.at - capsule_size / 2, capsule_size});
  }
  for (int cell = 0; cell < brick_cells; ++cell) {
    if (state.wall.bricks[cell].hits > 0) inspection.box(state.wall.area(cell));
  }
}

}  // namespace afterglow::breakout
