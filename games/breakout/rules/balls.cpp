#include "games/breakout/rules/steps.hpp"

namespace afterglow::breakout {
namespace {

constexpr float resting_height = paddle_top - ball_radius - 0.25F;
constexpr float paddle_rounding = 3;
/// A ball that meets the same brick again this soon has only been turned along its edge.
constexpr int same_hit_ticks = 3;
constexpr float widest_scatter = radians(75);
/// A paddle that would throw a ball this many times faster than it flies scoops it up instead.
constexpr float hardest_throw = 2;

float ball_speed(const State& state, const Rules& rules) {
  if (state.has(Bonus::fast)) return rules.ball.fast_speed * cell_size;
  return state.has(Bonus::slow) ? rules.ball.slow_speed * cell_size : state.speed;
}

Vec2 upward(float degrees) { return heading(radians(degrees - 90)); }

Vec2 off_paddle(float offset, const State& state, const Rules& rules) {
  const float share = offset / (state.paddle.half_width() + ball_radius);
  return upward(std::clamp(share, -1.0F, 1.0F) * rules.ball.widest_angle);
}

/// The same way, unless that is too flat.
Vec2 steep_enough(Vec2 direction, const Rules& rules) {
  const Vec2 flattest = heading(radians(rules.ball.least_angle));
  if (std::abs(direction.y) >= flattest.y) return direction;
  return {direction.x < 0 ? -flattest.x : flattest.x, direction.y < 0 ? -flattest.y : flattest.y};
}

void ride_paddle(Ball& ball, const Paddle& paddle) {
  const float most = paddle.half_width() - ball_radius - 1;
  ball.offset = std::clamp(ball.offset, -most, most);
  ball.body.position = {paddle.x + ball.offset, resting_height};
}

void meet_paddle(Play play, Ball& ball, Event event) {
  State& state = play.state;
  if (event.at.y > paddle_top + paddle_height) return;
  ball.offset = event.at.x - state.paddle.x;
  ball.idle = 0;
  ball.last_brick = -1;
  state.combo = 0;
  ball.body.held = state.has(Bonus::sticky);
  ball.body.velocity = ball.body.held ? Vec2{} : off_paddle(ball.offset, state, play.rules);
  play.work.emit(ball.body.held ? Happening::caught : Happening::paddle_bounce, event);
}

void meet_brick(Play play, Ball& ball, int cell, const physics::Contact& contact) {
  const auto [state, rules, work] = play;
  const Kind kind = state.wall.bricks[cell].kind;
  if (!contact.passed && (kind == Kind::chaotic || state.has(Bonus::chaos))) {
    const float turn = state.random.between(-widest_scatter, widest_scatter);
    ball.body.velocity = rotated(contact.normal, heading(turn));
  }
  if (!contact.passed && cell == ball.last_brick && ball.idle <= same_hit_ticks) return;

  const bool weak = !contact.passed && state.has(Bonus::weak_ball) &&
                    state.random.chance(rules.bonuses.weak_chance);
  const bool bursts = state.has(Bonus::explosive_ball) && must_clear(kind);
  if (weak) return work.emit(Happening::deflected, {contact.at, 0, cell});
  if (contact.passed || bursts) {
    if (bursts && kind != Kind::explosive) blast_around(play, cell);
    break_brick(play, cell);
  } else if (!damage_brick(play, cell)) {
    return;
  }
  ball.last_brick = cell;
  ball.idle = 0;
}

void meet(Play play, const physics::Contact& contact) {
  const auto [state, rules, work] = play;
  Ball& ball = state.balls[contact.ball];
  const Event event{contact.at, angle_of(contact.normal), contact.ball};
  if (ball.body.held) return;
  if (contact.with == physics::Body::paddle) return meet_paddle(play, ball, event);

  const bool brick = contact.index < brick_cells;
  if (!contact.passed) {
    work.emit(brick ? Happening::brick_bounce : Happening::wall_bounce, event);
    if (ball.idle > ticks_in(rules.help.loop)) {
      const float turn = state.random.between(-1, 1) * radians(rules.help.loop_turn);
      ball.body.velocity = rotated(ball.body.velocity, heading(turn));
    }
  }
  const int cell =
      brick ? state.wall.brick_at(contact.index % columns, contact.index / columns) : -1;
  if (cell >= 0) meet_brick(play, ball, cell, contact);
}

/// Gives a ball the speed and the powers of the moment.
void prepare(Ball& ball, const State& state, const Rules& rules) {
  physics::Ball& body = ball.body;
  if (body.held) return;
  body.velocity = steep_enough(normalised(body.velocity), rules) * ball_speed(state, rules);
  body.pierces = state.has(Bonus::energy_ball) ? soft_layer : 0;
  // One that the floor sends back comes up through the paddle.
  if (body.position.y > paddle_top + paddle_height) body.layers = hard_layer | soft_layer;
  if (body.position.y < resting_height) body.layers = physics::every_layer;
}

physics::Paddle paddle_body(const State& state, const Rules& rules) {
  return {.area = state.paddle.area(),
          .velocity = {state.paddle.velocity, 0},
          .rounding = paddle_rounding,
          .layers = paddle_is_solid(state, rules) ? paddle_layer : physics::Layers{}};
}

}  // namespace

Vec2 aim_of(const Ball& ball, const State& state, const Rules& rules) {
  if (state.phase != Phase::serving) return off_paddle(ball.offset, state, rules);
  const float turns = static_cast<float>(state.phase_age) * tick_seconds / rules.serve.sweep_period;
  return upward(sine(turns * tau) * rules.serve.sweep);
}

Ball ball_on(const Paddle& paddle) {
  Ball ball;
  ball.body.held = true;
  ride_paddle(ball, paddle);
  return ball;
}

void launch(Play play, Ball& ball, Vec2 direction) {
  ball.body.velocity = direction * ball_speed(play.state, play.rules);
  ball.body.held = false;
  ball.idle = 0;
  play.work.emit(Happening::served, {ball.body.position});
}

void serve_balls(Play play, bool asked) {
  const auto [state, rules, work] = play;
  for (Ball& ball : state.balls) {
    if (ball.body.held && (asked || ball.idle >= ticks_in(rules.serve.sticky_hold))) {
      launch(play, ball, aim_of(ball, state, rules));
    }
  }
}

void move_balls(Play play) {
  const auto [state, rules, work] = play;
  List<physics::Ball, most_balls> bodies;
  for (Ball& ball : state.balls) {
    prepare(ball, state, rules);
    bodies.push(ball.body);
  }
  physics::Paddle paddle = paddle_body(state, rules);
  state.wall.layers[safety_floor] = state.has(Bonus::floor) ? hard_layer : 0;
  const physics::Contacts contacts =
      physics::step({.course = rules.course,
                     .switches = state.wall.layers,
                     .balls = {bodies.begin(), bodies.end()},
                     .paddles = {&paddle, 1},
                     .top_speed = hardest_throw * ball_speed(state, rules),
                     .balls_collide = false},
                    tick_seconds);
  state.paddle.x += state.paddle.velocity * tick_seconds;
  for (int index = 0; index < bodies.size(); ++index) {
    state.balls[index].body = bodies[index];
    ++state.balls[index].idle;
  }
  for (const physics::Contact& contact : contacts) meet(play, contact);

  state.balls.remove_if([&](Ball& ball) {
    if (ball.body.held) ride_paddle(ball, state.paddle);
    if (!contacts.empty()) prepare(ball, state, rules);
    if (ball.body.position.y < pit) return false;
    work.emit(Happening::ball_lost, {ball.body.position});
    return true;
  });
}

}  // namespace afterglow::breakout
