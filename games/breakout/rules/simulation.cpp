#include "games/breakout/rules/simulation.hpp"

#include "games/breakout/rules/steps.hpp"

namespace afterglow::breakout {
namespace {

void enter(State& state, Phase phase) {
  state.phase = phase;
  state.phase_age = 0;
}

/// Ends a rally, and takes away all that was in the air.
void sweep_court(State& state, Phase next) {
  enter(state, next);
  state.balls.clear();
  state.capsules.clear();
  state.shots.clear();
  state.bonus_left = {};
  state.combo = 0;
}

void begin_serve(State& state, const Rules& rules) {
  enter(state, Phase::serving);
  state.paddle.width = rules.paddle.width;
  state.speed = rules.ball.start_speed * cell_size;
  state.drought = state.last_lightning = 0;
  state.balls.push(ball_on(state.paddle));
}

void begin_level(State& state, const Rules& rules, int level) {
  state.level = level;
  state.level_age = 0;
  build_wall(state, rules.level(level));
  begin_serve(state, rules);
}

void count_down(Play play, bool asked) {
  const auto [state, rules, work] = play;
  const int left = ticks_in(rules.serve.countdown) - state.phase_age + 1;
  if (left <= 0 || (asked && state.phase_age >= ticks_in(rules.serve.soonest))) {
    launch(play, state.balls[0], aim_of(state.balls[0], state, rules));
    enter(state, Phase::playing);
  } else if (left % tick_rate == 0) {
    work.emit(Happening::counted, {.value = left / tick_rate});
  }
}

void judge_rally(Play play) {
  const auto [state, rules, work] = play;
  if (state.wall.remaining == 0) {
    const int points = clearing_points(state, rules);
    state.score += points;
    work.emit(Happening::cleared, {.value = points});
    sweep_court(state, Phase::cleared);
  } else if (state.balls.empty() && state.fuses.empty()) {
    --state.lives;
    work.emit(Happening::life_lost, {state.paddle.area().centre()});
    sweep_court(state, Phase::lost);
  }
}

void play_rally(Play play, Input input, bool serve) {
  run_down_bonuses(play.state);
  help_player(play);
  serve_balls(play, serve);
  move_balls(play);
  fire_gun(play, input);
  tend_bricks(play);
  move_capsules(play);
  judge_rally(play);
}

void go_on_after_loss(State& state, const Rules& rules) {
  if (state.phase_age < ticks_in(rules.round.after_loss)) return;
  if (state.lives == 0) return enter(state, Phase::over);
  begin_serve(state, rules);
}

void go_on_after_clearing(State& state, const Rules& rules) {
  if (state.phase_age < ticks_in(rules.round.after_clearing)) return;
  if (state.level + 1 == rules.level_count()) return enter(state, Phase::over);
  add_lives(state, rules, rules.round.lives_a_level);
  begin_level(state, rules, state.level + 1);
}

}  // namespace

int clearing_points(const State& state, const Rules& rules) {
  return state.bricks_at_start > 0 ? rules.score.life * state.lives : 0;
}

void BreakoutSimulation::start(State& state, const Rules& rules, Setup setup) {
  state.random = Random::seeded(setup.seed);
  state.lives = rules.round.lives;
  begin_level(state, rules, std::clamp(setup.stage, 0, rules.level_count() - 1));
}

void BreakoutSimulation::tick(State& state, const Rules& rules, Input input, Workspace& work) {
  const Play play{state, rules, work};
  ++state.level_age;
  ++state.phase_age;
  // Letting go serves, so that a finger can first slide the paddle into place.
  const bool pressing = input.held(Button::serve);
  const bool serve = std::exchange(state.paddle.pressing, pressing) && !pressing;
  steer_paddle(play, input);
  if (state.phase == Phase::playing) return play_rally(play, input, serve);

  move_balls(play);
  if (state.phase == Phase::serving) return count_down(play, serve);
  if (state.phase == Phase::lost) return go_on_after_loss(state, rules);
  if (state.phase == Phase::cleared) return go_on_after_clearing(state, rules);
}

Status BreakoutSimulation::status(const State& state) {
  const bool over = state.phase == Phase::over;
  return {state.score, state.lives, state.level, over && state.lives > 0, over};
}

std::string_view BreakoutSimulation::violation(const State& state, const Rules& rules) {
  if (state.wall.remaining < 0 || state.lives < 0) return "a count is below zero";
  const physics::World world{.course = rules.course, .switches = state.wall.layers};
  Rect inside = court_in(state, rules);
  inside.size.y = pit - inside.corner.y;
  for (const Ball& ball : state.balls) {
    if (ball.body.held) continue;
    if (!inside.contains(ball.body.position)) return "a ball is outside the court";
    physics::Ball plain = ball.body;
    plain.pierces = 0;
    if (physics::embedded(world, plain)) return "a ball is inside a brick or a wall";
    if (ball.body.velocity.y == 0 || ball.idle > ticks_in(rules.help.recall) + 1) {
      return "a ball is stuck";
    }
  }
  return {};
}

std::vector<std::string> BreakoutSimulation::stages(const Rules& rules) {
  std::vector<std::string> names;
  names.reserve(rules.levels.levels.size());
  for (const Level& level : rules.levels.levels) {
    names.push_back(concat(names.size() + 1, " ", level.name));
  }
  return names;
}

}  // namespace afterglow::breakout
