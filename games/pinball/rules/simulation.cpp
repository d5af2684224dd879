#include "games/pinball/rules/simulation.hpp"

#include "games/pinball/rules/steps.hpp"

namespace afterglow::pinball {

void PinballSimulation::start(State& state, const Rules& rules, Setup setup) {
  state.random = Random::seeded(setup.seed);
  state.table = {std::clamp(setup.stage, 0, rules.tables.size() - 1)};
  const Table& table = rules.tables[state.table];
  state.balls_left = table.scoring.balls;
  state.balls.fill({.radius = ball_radius, .held = true});
  for (const FlipperPlan& plan : table.flippers)
    state.flippers.push(flipper_for(plan, table.motion));
  begin_turn(state, table);
}

void PinballSimulation::tick(State& state, const Rules& rules, Input input, Workspace& work) {
  const Play play{state, rules.tables[state.table], work};
  work_flippers(play, input);
  work_plunger(play, input);
  nudge(play, input);
  move_balls(play);
  tend_balls(play);
  tend_shots(play);
  tend_modes(play);
  if (state.phase == Phase::bonus) count_bonus(play);
}

Status PinballSimulation::status(const State& state) {
  return {.score = state.score,
          .lives = state.balls_left,
          .stage = state.table.index,
          .won = state.won,
          .over = state.phase == Phase::over};
}

std::string_view PinballSimulation::violation(const State& state, const Rules& rules) {
  const Table& table = rules.tables[state.table];
  Standing standing;
  auto flippers = state.flippers;
  const physics::World world{.course = table.course,
                             .switches = standing_targets(state, table, standing),
                             .flippers = flippers};
  const Rect table_and_drain{field.corner, field.size + Vec2{0, ball_radius}};
  for (int index = 0; index < most_balls; ++index) {
    const physics::Ball& ball = state.balls[index];
    if (!state.trips[index].in_play) continue;
    if (!table_and_drain.contains(ball.position)) return "a ball is outside the table";
    if (embedded(world, ball)) return "a ball is inside a solid";
    if (state.trips[index].idle_ticks >= stuck_ticks) return "a ball is stuck";
  }
  if ((state.phase == Phase::play) != (balls_in_play(state) > 0)) return "a turn has no ball";
  return {};
}

std::vector<std::string> PinballSimulation::stages(const Rules& rules) {
  std::vector<std::string> titles;
  titles.reserve(rules.tables.size());
  for (const Table& table : rules.tables) titles.push_back(table.title);
  return titles;
}

}  // namespace afterglow::pinball
