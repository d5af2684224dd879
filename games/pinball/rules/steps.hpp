// The parts of a tick.
#pragma once

#include <utility>

#include "afterglow/core/workspace.hpp"
#include "afterglow/input/input.hpp"
#include "afterglow/physics/step.hpp"
#include "games/pinball/rules/queries.hpp"

namespace afterglow::pinball {

struct Play {
  State& state;
  const Table& table;
  Workspace& work;

  void score(std::int64_t points) const { state.score += state.turn.tilted ? 0 : points; }
  /// Scores, and says so.
  void reward(Happening kind, int points, int subject = 0) const {
    score(points);
    work.emit(kind, {.subject = subject, .value = points});
  }
};

/// Counts down, and is true on the tick that it runs out.
inline bool expires(int& ticks) { return std::exchange(ticks, std::max(ticks - 1, 0)) == 1; }

// controls.cpp
void work_flippers(const Play& play, Input input);
void work_plunger(const Play& play, Input input);
void nudge(const Play& play, Input input);

// balls.cpp
using Standing = std::array<physics::Layers, most_shots * most_pieces>;
/// The layers of each drop target.
std::span<const physics::Layers> standing_targets(const State& state, const Table& table,
                                                  Standing& room);
/// A ball that has been idle for this long is stuck. At twice that, the machine shakes it free.
inline constexpr int stuck_ticks = 2 * tick_rate;
void serve(State& state, const Table& table, bool automatic);
void move_balls(const Play& play);
void tend_balls(const Play& play);

// shots.cpp
void meet(const Play& play, const physics::Contact& contact);
void change_lanes(const Play& play, Side toward);
void tend_shots(const Play& play);

// modes.cpp
void make_shot(const Play& play, int shot);
void tend_modes(const Play& play);

// turns.cpp
void begin_turn(State& state, const Table& table);
void lose_ball(const Play& play, int ball);
void count_bonus(const Play& play);

}  // namespace afterglow::pinball
