#include "games/pinball/rules/steps.hpp"

namespace afterglow::pinball {
namespace {

constexpr float pull_seconds = 0.9F;
/// A spring lowers a flipper, more gently than its coil raised it.
constexpr float spring_share = 0.6F;
constexpr float sway_limit = 1.5F;
constexpr float sway_lost_a_second = 0.6F;
constexpr int warnings_before_tilt = 2;

void tilt(const Play& play) {
  Turn& turn = play.state.turn;
  turn.tilted = true;
  turn.save_ticks = 0;
  turn.mission_ticks = 0;
  play.state.balls_owed = 0;
  play.work.emit(Happening::tilt);
}

}  // namespace

void work_flippers(const Play& play, Input input) {
  State& state = play.state;
  const Motion& motion = play.table.motion;
  const bool powered = !state.turn.tilted && state.phase == Phase::play;
  // A side has the number of its button.
  for (const Side side : {Side::left, Side::right}) {
    if (!powered || !input.pressed(side)) continue;
    play.work.emit(Happening::flip,
                   {.at = {field.size.x * (side == Side::left ? 0.25F : 0.75F), field.size.y}});
    change_lanes(play, side);
  }
  for (int index = 0; index < state.flippers.size(); ++index) {
    const FlipperPlan& plan = play.table.flippers[index];
    const bool raised = powered && input.held(plan.side);
    const float power = raised ? 1 : spring_share;
    drive(state.flippers[index], angle_of(plan, raised), motion.flipper_acceleration * power,
          motion.flipper_spin * power, tick_seconds);
  }
}

void work_plunger(const Play& play, Input input) {
  State& state = play.state;
  const Motion& motion = play.table.motion;
  const bool held = input.held(Button::plunger);
  for (int index = 0; index < most_balls; ++index) {
    if (!on_plunger(state, play.table, index)) continue;
    const bool automatic = state.trips[index].automatic || state.turn.multiball;
    if (!automatic && (held || state.pull == 0)) continue;
    const float pull = automatic ? state.random.between(0.8F, 1) : state.pull;
    state.balls[index].velocity = {0, -mix(motion.softest_plunge, motion.hardest_plunge, pull)};
    state.balls[index].position.y = play.table.plunger.at.y - 3;
    state.trips[index].automatic = false;
    play.work.emit(Happening::plunge, {.at = play.table.plunger.at});
  }
  const bool pulling = held && awaits_plunge(state, play.table);
  state.pull = pulling ? std::min(state.pull + tick_seconds / pull_seconds, 1.0F) : 0;
}

void nudge(const Play& play, Input input) {
  Turn& turn = play.state.turn;
  turn.sway = std::max(turn.sway - sway_lost_a_second * tick_seconds, 0.0F);
  const auto pressed = [&](Button button) { return input.pressed(button) ? 1.0F : 0.0F; };
  const float across = pressed(Button::nudge_right) - pressed(Button::nudge_left);
  const Vec2 way = normalised({across, -pressed(Button::nudge_up) - std::abs(across) / 2});
  if (way == Vec2{} || turn.tilted || play.state.phase != Phase::play) return;

  for (physics::Ball& ball : play.state.balls) {
    if (!ball.held) ball.velocity += way * play.table.motion.nudge;
  }
  play.work.emit(Happening::nudge, {.at = field.centre(), .angle = afterglow::angle_of(way)});
  turn.sway += 1;
  if (turn.sway < sway_limit) return;
  if (turn.warnings == warnings_before_tilt) return tilt(play);
  play.work.emit(Happening::warning, {.value = ++turn.warnings});
}

}  // namespace afterglow::pinball
