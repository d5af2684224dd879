// What keeps a level from dragging on, even one whose bricks cannot be reached.
#include "games/breakout/rules/steps.hpp"

namespace afterglow::breakout {
namespace {

bool few_left(const State& state, const Rules& rules) {
  return state.wall.remaining <= rules.help.last_bricks;
}

void home_in(Ball& ball, const Wall& wall, const Rules& rules) {
  physics::Ball& body = ball.body;
  const Vec2 toward = wall.area(wall.nearest_to(body.position)).centre() - body.position;
  // A ball on its way down is left alone, for the player is judging where it will land.
  if (body.held || body.velocity.y >= 0 || toward.y >= 0) return;
  const float most = radians(rules.help.homing_turn) * tick_seconds;
  const float turn = wrapped(angle_of(toward) - angle_of(body.velocity));
  body.velocity = rotated(body.velocity, heading(std::clamp(turn, -most, most)));
}

void recall(Play play, Ball& ball) {
  play.work.emit(Happening::recalled, {ball.body.position});
  ball = ball_on(play.state.paddle);
}

void strike_if_due(Play play) {
  const auto [state, rules, work] = play;
  const float first = few_left(state, rules) ? rules.help.last_lightning : rules.help.lightning;
  const int due = state.last_lightning > 0
                      ? state.last_lightning + ticks_in(rules.help.lightning_again)
                      : ticks_in(first);
  const int drought = state.drought;
  if (drought < due) return;
  const int cell = state.wall.nearest_to(state.paddle.area().centre());
  work.emit(Happening::lightning, {state.wall.area(cell).centre()});
  break_brick(play, cell);
  state.drought = state.last_lightning = drought;
}

}  // namespace

bool homing(const State& state, const Rules& rules) {
  return state.phase == Phase::playing && state.wall.remaining > 0 && few_left(state, rules) &&
         state.drought >= ticks_in(rules.help.homing);
}

void help_player(Play play) {
  const auto [state, rules, work] = play;
  ++state.drought;
  for (Ball& ball : state.balls) {
    if (homing(state, rules)) home_in(ball, state.wall, rules);
    if (!ball.body.held && ball.idle > ticks_in(rules.help.recall)) recall(play, ball);
  }
  if (state.wall.remaining > 0) strike_if_due(play);
}

}  // namespace afterglow::breakout
