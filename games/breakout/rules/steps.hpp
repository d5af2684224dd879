// The parts of a tick.
#pragma once

#include "afterglow/core/workspace.hpp"
#include "afterglow/input/input.hpp"
#include "afterglow/physics/step.hpp"
#include "games/breakout/rules/state.hpp"

namespace afterglow::breakout {

/// All that a step may read and change.
struct Play {
  State& state;
  const Rules& rules;
  Workspace& work;
};

// paddle.cpp
/// Sets the paddle's velocity. `move_balls` moves it, so that it meets them on the way.
void steer_paddle(Play play, Input input);
void fire_gun(Play play, Input input);

// balls.cpp
/// Held on its middle.
Ball ball_on(const Paddle& paddle);
void launch(Play play, Ball& ball, Vec2 direction);
/// Lets go of the held balls if the player has `asked`, or has waited too long.
void serve_balls(Play play, bool asked);
void move_balls(Play play);

// bricks.cpp
void build_wall(State& state, const Level& level);
/// One hit. False if it did no harm.
bool damage_brick(Play play, int cell);
/// Whatever hits it has left.
void break_brick(Play play, int cell);
/// Lights the fuses of the bricks around it.
void blast_around(Play play, int cell);
void tend_bricks(Play play);

// bonuses.cpp
void move_capsules(Play play);
/// `times` multiplies its points and its time.
void collect(Play play, Capsule capsule, int times = 1);
void run_down_bonuses(State& state);
void add_lives(State& state, const Rules& rules, int count);

// help.cpp
void help_player(Play play);

}  // namespace afterglow::breakout
