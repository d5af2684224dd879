#include "games/pinball/rules/steps.hpp"

namespace afterglow::pinball {
namespace {

void eject(const Play& play, int index) {
  physics::Ball& ball = play.state.balls[index];
  const int saucer = play.state.trips[index].saucer;
  const float angle =
      radians(play.table.shots[saucer].eject + play.state.random.between(-1.5F, 1.5F));
  ball.held = false;
  ball.velocity = heading(angle) * play.table.motion.saucer_kick;
  play.work.emit(Happening::eject, {.at = ball.position, .subject = saucer});
}

/// On the plunger, in a saucer, or on a raised flipper, perhaps behind other balls.
bool may_rest(const State& state, const Table& table, int index) {
  const physics::Ball& ball = state.balls[index];
  for (int which = 0; which < state.flippers.size(); ++which) {
    const physics::Flipper& flipper = state.flippers[which];
    const bool raised = flipper.angle != angle_of(table.flippers[which], false);
    if (raised && distance(flipper.pivot, ball.position) < flipper.length) return true;
  }
  return ball.held || on_plunger(state, table, index);
}

void watch_for_idling(const Play& play, int index) {
  physics::Ball& ball = play.state.balls[index];
  Trip& trip = play.state.trips[index];
  if (distance(ball.position, trip.idle_at) > ball_radius ||
      may_rest(play.state, play.table, index)) {
    trip.idle_at = ball.position;
    trip.idle_ticks = 0;
  } else if (++trip.idle_ticks % (2 * stuck_ticks) == 0) {
    ball.velocity = heading(play.state.random.between(-pi, 0)) * 250;
    play.work.emit(Happening::eject, {.at = ball.position});
  }
}

bool lane_is_clear(const State& state, const Table& table) {
  return std::ranges::none_of(state.balls, [&](const physics::Ball& ball) {
    return !ball.held && std::abs(ball.position.x - table.plunger.at.x) < 8 &&
           ball.position.y > table.plunger.at.y - 280;
  });
}

}  // namespace

std::span<const physics::Layers> standing_targets(const State& state, const Table& table,
                                                  Standing& room) {
  for (int solid = 0; solid < table.drop_targets; ++solid) {
    const Part& part = table.parts[solid];
    room[solid] = state.shots[part.shot].is_lit(part.piece) ? 0 : playfield_layer;
  }
  return std::span{room}.first(table.drop_targets);
}

void serve(State& state, const Table& table, bool automatic) {
  const auto index = std::ranges::find(state.trips, false, &Trip::in_play) - state.trips.begin();
  ensure(index < most_balls, "no more than three balls are in play");
  state.balls[index] = {
      .position = table.plunger.at, .radius = ball_radius, .layers = playfield_layer};
  state.trips[index] = {.in_play = true, .automatic = automatic, .before = table.plunger.at};
}

void move_balls(const Play& play) {
  State& state = play.state;
  const Motion& motion = play.table.motion;
  for (int ball = 0; ball < most_balls; ++ball)
    state.trips[ball].before = state.balls[ball].position;
  Standing standing;
  const physics::World world{.course = play.table.course,
                             .switches = standing_targets(state, play.table, standing),
                             .balls = state.balls,
                             .flippers = state.flippers,
                             .gravity = {0, motion.gravity},
                             .top_speed = motion.top_speed,
                             .rest_speed = 24,
                             .drag = motion.drag,
                             .spin_drag = 2,
                             .ball_restitution = 0.8F};
  for (const physics::Contact& contact : physics::step(world, tick_seconds)) meet(play, contact);
}

void tend_balls(const Play& play) {
  State& state = play.state;
  for (int index = 0; index < most_balls; ++index) {
    if (!state.trips[index].in_play) continue;
    if (expires(state.trips[index].hold_ticks)) eject(play, index);
    watch_for_idling(play, index);
    if (state.balls[index].position.y > field.size.y + ball_radius) lose_ball(play, index);
  }
  if (state.balls_owed > 0 && lane_is_clear(state, play.table)) {
    --state.balls_owed;
    serve(state, play.table, true);
  }
}

}  // namespace afterglow::pinball
