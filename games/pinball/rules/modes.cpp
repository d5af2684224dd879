// What made shots add up to: awards, combos, missions and multiball.
#include "games/pinball/rules/steps.hpp"

namespace afterglow::pinball {
namespace {

constexpr int super_jackpot_factor = 5;
constexpr int longest_combo = 9;

void give(const Play& play, Award award) {
  State& state = play.state;
  const Scoring& scoring = play.table.scoring;
  if (award == Award::multiplier && state.turn.multiplier < scoring.top_multiplier) {
    play.work.emit(Happening::multiplier, {.value = ++state.turn.multiplier});
  } else if (award == Award::kickback && !state.kickback_lit) {
    state.kickback_lit = true;
    play.work.emit(Happening::kickback_lit);
  } else if (award == Award::lock && !state.lock_lit && !state.turn.multiball) {
    state.lock_lit = true;
    play.work.emit(Happening::lock_lit);
  } else if (award == Award::ball_save) {
    state.turn.save_ticks = std::max(state.turn.save_ticks, ticks_in(scoring.ball_save));
    play.work.emit(Happening::save_lit);
  }
}

void start_multiball(const Play& play) {
  State& state = play.state;
  state.balls_owed += most_balls - balls_in_play(state);
  state.turn.multiball = true;
  state.turn.jackpots = play.table.jackpots;
  state.turn.save_ticks = ticks_in(play.table.scoring.multiball_save);
  play.work.emit(Happening::multiball);
}

void lock_ball(const Play& play) {
  State& state = play.state;
  play.reward(Happening::locked, play.table.scoring.lock, ++state.locks);
  if (state.locks < play.table.scoring.locks) return;
  state.locks = 0;
  state.lock_lit = false;
  start_multiball(play);
}

void start_mission(const Play& play) {
  play.state.turn.mission_ticks = ticks_in(play.table.missions[play.state.mission].seconds);
  play.work.emit(Happening::mission_start, {.subject = play.state.mission});
}

void advance_mission(const Play& play) {
  State& state = play.state;
  const Mission& mission = play.table.missions[state.mission];
  if (++state.mission_progress < mission.count) {
    const int hundreds = mission.score / (200 * mission.count);
    return play.reward(Happening::mission_step, 100 * hundreds, state.mission);
  }
  play.reward(Happening::mission_done, mission.score, state.mission);
  state.turn.mission_ticks = 0;
  state.mission_progress = 0;
  if (mission.extra_ball && !state.won) {
    ++state.extra_balls;
    ++state.balls_left;
    play.work.emit(Happening::extra_ball);
  }
  if (++state.mission < std::ssize(play.table.missions)) return;
  state.mission = 0;
  state.won = true;
  start_multiball(play);
  play.reward(Happening::victory, play.table.scoring.victory);
}

void extend_combo(const Play& play) {
  Turn& turn = play.state.turn;
  turn.combo = std::min(turn.combo + 1, longest_combo);
  turn.combo_ticks = ticks_in(play.table.scoring.combo_time);
  if (turn.combo > 1) {
    play.reward(Happening::combo, play.table.scoring.combo * (turn.combo - 1), turn.combo);
  }
}

}  // namespace

void make_shot(const Play& play, int index) {
  Turn& turn = play.state.turn;
  const Table& table = play.table;
  const Shot& shot = table.shots[index];
  if (turn.tilted) return;
  const Call call = call_of(play.state, table, index);
  const bool counts =
      turn.mission_ticks > 0 && (table.mission_shots[play.state.mission] >> index & 1) != 0;

  play.reward(Happening::made, shot.made, index);
  if (shot.kind != Kind::bumpers) ++turn.shots_made;
  if (shot.kind == Kind::ramp || shot.kind == Kind::orbit) extend_combo(play);
  give(play, shot.award);
  if (call == Call::jackpot) {
    turn.jackpots &= ~(1U << index);
    play.reward(Happening::jackpot, table.scoring.jackpot, index);
  } else if (call == Call::super_jackpot) {
    turn.jackpots = table.jackpots;
    play.reward(Happening::super_jackpot, table.scoring.jackpot * super_jackpot_factor, index);
  } else if (shot.kind == Kind::saucer && !turn.multiball) {
    if (play.state.lock_lit) lock_ball(play);
    if (turn.mission_ticks == 0 && !turn.multiball && !table.missions.empty()) start_mission(play);
  }
  if (counts) advance_mission(play);
}

void tend_modes(const Play& play) {
  Turn& turn = play.state.turn;
  if (!turn.begun || awaits_plunge(play.state, play.table)) return;
  expires(turn.save_ticks);
  if (expires(turn.combo_ticks)) turn.combo = 0;
  if (expires(turn.mission_ticks)) {
    play.work.emit(Happening::mission_failed, {.subject = play.state.mission});
  }
}

}  // namespace afterglow::pinball
