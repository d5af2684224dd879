#include "games/breakout/rules/steps.hpp"

namespace afterglow::breakout {
namespace {

/// From the paddle's ends to its barrels.
constexpr float barrel_inset = 4;

}  // namespace

bool paddle_is_solid(const State& state, const Rules& rules) {
  return !state.has(Bonus::ghost) || state.paddle.still <= ticks_in(rules.paddle.ghost_fade);
}

void steer_paddle(Play play, Input input) {
  const auto [state, rules, work] = play;
  Paddle& paddle = state.paddle;
  const Rect inside = court_in(state, rules);
  const auto within_walls = [&](float x) {
    return std::clamp(x, inside.corner.x + paddle.half_width(),
                      inside.end().x - paddle.half_width());
  };
  paddle.x = within_walls(paddle.x);

  if (std::exchange(paddle.pointer, input.pointer()) != input.pointer()) {
    paddle.target = paddle.pointer.x;
  }
  if (const float push = input.stick().x; push != 0) {
    // Speed builds up from rest, so that a tap of a key is a small step.
    const float top = rules.paddle.key_speed * cell_size;
    const float along = paddle.velocity * push > 0 ? std::clamp(paddle.velocity, -top, top) : 0;
    paddle.target = paddle.x + mix(along, push * top, rules.paddle.key_grip) * tick_seconds;
  }
  const float reach =
      state.has(Bonus::freeze) ? 0 : rules.paddle.pointer_speed * cell_size * tick_seconds;
  float move = std::clamp(within_walls(paddle.target) - paddle.x, -reach, reach);
  if (std::abs(move) < 0.01F) move = 0;
  paddle.velocity = move * tick_rate;
  paddle.still = move == 0 ? paddle.still + 1 : 0;
}

void fire_gun(Play play, Input input) {
  const auto [state, rules, work] = play;
  Paddle& paddle = state.paddle;
  paddle.reload = std::max(0, paddle.reload - 1);
  if (state.has(Bonus::gun) && input.held(Button::serve) && paddle.reload == 0) {
    paddle.reload = ticks_in(rules.bonuses.reload);
    for (const float side : {-1.0F, 1.0F}) {
      state.shots.push({paddle.x + side * (paddle.half_width() - barrel_inset), paddle_top});
    }
    work.emit(Happening::fired, {{paddle.x, paddle_top}});
  }
  state.shots.remove_if([&](Vec2& shot) {
    shot.y -= rules.bonuses.shot_speed * cell_size * tick_seconds;
    if (shot.y < court.corner.y) return true;
    const Vec2 cell = (shot - court.corner) / cell_size;
    const int brick = state.wall.brick_at(static_cast<int>(cell.x), static_cast<int>(cell.y));
    if (brick >= 0) damage_brick(play, brick);
    return brick >= 0;
  });
}

}  // namespace afterglow::breakout
