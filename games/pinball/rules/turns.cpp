// From one ball to the next.
#include "games/pinball/rules/steps.hpp"

namespace afterglow::pinball {

constexpr int bonus_ticks = ticks_in(2.2F);

void begin_turn(State& state, const Table& table) {
  state.phase = Phase::play;
  state.turn = {.save_ticks = ticks_in(table.scoring.ball_save)};
  state.kickback_lit = true;
  for (const Shot& shot : table.shots) {
    if (shot.skill) state.turn.skill_lane = state.random.below(pieces_of(shot));
  }
  serve(state, table, false);
}

void lose_ball(const Play& play, int ball) {
  State& state = play.state;
  Turn& turn = state.turn;
  state.trips[ball] = {};
  state.balls[ball].held = true;
  if (turn.save_ticks > 0) {
    turn.begun = true;
    ++state.balls_owed;
    if (!turn.multiball) turn.save_ticks = 0;
    return play.work.emit(Happening::saved);
  }
  const int left = balls_in_play(state);
  if (left <= 1) turn.multiball = false;
  if (left > 0) return;
  turn.mission_ticks = 0;
  state.phase = Phase::bonus;
  state.phase_ticks = bonus_ticks;
  play.work.emit(Happening::drain);
}

void count_bonus(const Play& play) {
  State& state = play.state;
  if (state.phase_ticks == bonus_ticks / 2 && !state.turn.tilted) {
    play.score(bonus_of(state, play.table));
    play.work.emit(Happening::bonus);
  }
  if (!expires(state.phase_ticks)) return;
  if (--state.balls_left == 0) {
    state.phase = Phase::over;
    return;
  }
  if (state.extra_balls > 0) {
    --state.extra_balls;
  } else {
    ++state.ball_number;
  }
  begin_turn(state, play.table);
}

}  // namespace afterglow::pinball
