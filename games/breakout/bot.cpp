#include "games/breakout/bot.hpp"

namespace afterglow::breakout {
namespace {

constexpr float hand_speed = 480;
constexpr float spare_seconds = 0.2F;
constexpr int ticks_to_a_plan = 150;
constexpr int ticks_to_a_tap = 100;
/// It keeps the ball within this share of the paddle's half.
constexpr float boldness = 0.8F;

/// Where a ball that went on to `x` would be, after bouncing between the walls.
float folded(float x, Rect inside) {
  const float along = std::abs(x - inside.corner.x) / inside.size.x;
  const float laps = std::floor(along / 2) * 2;
  return inside.corner.x + (1 - std::abs(along - laps - 1)) * inside.size.x;
}

}  // namespace

Bot::Landing Bot::next_landing(const State& state, const Rules& rules) {
  const Rect inside = court_in(state, rules).grown(-ball_radius);
  Landing soonest;
  for (const Ball& ball : state.balls) {
    const Vec2 at = ball.body.position;
    const Vec2 velocity = ball.body.velocity;
    if (ball.body.held || at.y > paddle_top + ball_radius) continue;
    const float drop = std::max(0.0F, paddle_top - ball_radius - at.y);
    Landing landing{at.x, 0.3F + drop / std::abs(velocity.y)};
    if (velocity.y > 0) {
      landing.seconds = drop / velocity.y;
      landing.x = folded(at.x + velocity.x * landing.seconds, inside);
    }
    if (landing.seconds < soonest.seconds) soonest = landing;
  }
  return soonest;
}

float Bot::stance(const State& state, const Rules& rules, Landing landing) {
  if (quarry_ < 0 || state.wall.bricks[quarry_].hits == 0 || ticks_ % ticks_to_a_plan == 0) {
    quarry_ = state.wall.nearest_to({random_.between(0, picture_size.x), paddle_top});
    error_ = random_.between(-2, 2);
  }
  if (quarry_ < 0) return landing.x;
  const Vec2 toward = state.wall.area(quarry_).centre() - Vec2{landing.x, paddle_top};
  const float share = (angle_of(toward) + pi / 2) / radians(rules.ball.widest_angle);
  return landing.x - std::clamp(share, -boldness, boldness) * state.paddle.half_width() + error_;
}

float Bot::errand(const State& state, const Rules& rules, Landing landing, float stance) {
  float place = stance;
  float soonest = 0.8F;
  for (const Capsule& capsule : state.capsules) {
    const float seconds = (paddle_top - capsule.at.y) / (rules.bonuses.fall_speed * cell_size);
    const float clearance = state.paddle.half_width() + capsule_size.x;
    const float side = stance < capsule.at.x ? -1 : 1;
    const bool bad = is_penalty(capsule.bonus);
    if (bad && std::abs(stance - capsule.at.x) > clearance) continue;
    const float x = bad ? capsule.at.x + side * clearance : capsule.at.x;
    const float back = std::abs(x - stance) / hand_speed + spare_seconds;
    if (seconds < -0.2F || seconds > soonest || std::max(0.0F, seconds) + back > landing.seconds)
      continue;
    soonest = seconds;
    place = x;
  }
  return place;
}

Input Bot::play(const State& state, const Rules& rules) {
  ++ticks_;
  const Landing landing = next_landing(state, rules);
  const float wanted = errand(state, rules, landing, stance(state, rules, landing));
  const float step = hand_speed * tick_seconds;
  float x = state.paddle.x + std::clamp(wanted - state.paddle.x, -step, step);
  if (state.has(Bonus::ghost)) x += ticks_ % 2 == 0 ? 1 : -1;

  Input input;
  input.set_pointer({x, 0});
  if (state.phase_age % ticks_to_a_tap == ticks_to_a_tap - 1 || state.has(Bonus::gun)) {
    input.hold(Button::serve);
  }
  return input;
}

}  // namespace afterglow::breakout
