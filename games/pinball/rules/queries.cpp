#include "games/pinball/rules/queries.hpp"

namespace afterglow::pinball {

Call call_of(const State& state, const Table& table, int shot) {
  const Turn& turn = state.turn;
  const auto among = [shot](ShotSet set) { return (set >> shot & 1) != 0; };
  if (turn.tilted || state.phase != Phase::play) return Call::none;
  if (turn.multiball && turn.jackpots == 0 && among(table.saucers)) return Call::super_jackpot;
  if (turn.multiball && among(turn.jackpots)) return Call::jackpot;
  if (turn.mission_ticks > 0 && among(table.mission_shots[state.mission])) return Call::mission;
  if (turn.multiball) return Call::none;
  if (among(table.saucers) && state.lock_lit) return Call::lock;
  if (turn.mission_ticks > 0) return Call::none;
  if (among(table.saucers) && !table.missions.empty()) return Call::start_mission;
  return table.shots[shot].award == Award::lock && !state.lock_lit ? Call::light_lock : Call::none;
}

bool on_plunger(const State& state, const Table& table, int ball) {
  const Vec2 offset = state.balls[ball].position - table.plunger.at;
  return state.trips[ball].in_play && std::abs(offset.x) < 8 && std::abs(offset.y) < 3;
}

bool awaits_plunge(const State& state, const Table& table) {
  for (int ball = 0; ball < most_balls; ++ball) {
    if (on_plunger(state, table, ball) && !state.trips[ball].automatic) return true;
  }
  return false;
}

int balls_in_play(const State& state) {
  return state.balls_owed + static_cast<int>(std::ranges::count(state.trips, true, &Trip::in_play));
}

std::int64_t bonus_of(const State& state, const Table& table) {
  const Turn& turn = state.turn;
  return turn.tilted ? 0 : std::int64_t{turn.shots_made} * table.scoring.bonus * turn.multiplier;
}

physics::Flipper flipper_for(const FlipperPlan& plan, const Motion& motion) {
  return {.pivot = plan.at.at,
          .length = plan.length,
          .base_radius = 4.5F,
          .tip_radius = 2.5F,
          .angle = angle_of(plan, false),
          .material = {motion.flipper.bounce, motion.flipper.friction},
          .layers = playfield_layer};
}

float angle_of(const FlipperPlan& flipper, bool raised) {
  const float angle = radians(flipper.droop - (raised ? flipper.swing.value : 0));
  return flipper.side == Side::left ? angle : pi - angle;
}

Vec2 seen_from(const physics::Flipper& flipper, Side side, Vec2 point) {
  const Vec2 local = rotated(point - flipper.pivot, heading(-flipper.angle));
  return {local.x, side == Side::left ? local.y : -local.y};
}

}  // namespace afterglow::pinball
