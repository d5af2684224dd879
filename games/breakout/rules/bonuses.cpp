#include "games/breakout/rules/steps.hpp"

namespace afterglow::breakout {
namespace {

constexpr float widest_extra_ball = radians(40);

/// The bonus that this one ends.
Bonus opposite(Bonus bonus) {
  switch (bonus) {
    case Bonus::fast: return Bonus::slow;
    case Bonus::slow: return Bonus::fast;
    case Bonus::bonus_magnet: return Bonus::penalty_magnet;
    case Bonus::penalty_magnet: return Bonus::bonus_magnet;
    default: return Bonus::none;
  }
}

Bonus any_other_bonus(Random& random) {
  const int index = 1 + random.below(enum_count<Bonus> - 2);
  return static_cast<Bonus>(index < static_cast<int>(Bonus::random) ? index : index + 1);
}

void prolong(std::int32_t& left, float seconds, const Rules& rules) {
  left = std::min(left + ticks_in(seconds), ticks_in(rules.bonuses.longest));
}

void resize_paddle(Paddle& paddle, const PaddleRules& rules, int steps) {
  paddle.width = std::min<int>(std::max<int>(paddle.width + steps * rules.step, rules.narrowest),
                               rules.widest);
}

void serve_extra_ball(Play play) {
  State& state = play.state;
  if (!state.balls.push(ball_on(state.paddle))) return;
  const float turn = state.random.between(-widest_extra_ball, widest_extra_ball);
  launch(play, state.balls.back(), heading(turn - pi / 2));
}

void play_joker(Play play) {
  auto& capsules = play.state.capsules;
  while (!capsules.empty()) {
    const Capsule capsule = capsules.back();
    capsules.pop();
    // A gamble or a reset is not something to be given unasked.
    const bool welcome = !is_penalty(capsule.bonus) && capsule.bonus != Bonus::random &&
                         capsule.bonus != Bonus::reset && capsule.bonus != Bonus::joker;
    if (welcome) collect(play, capsule, 2);
  }
}

}  // namespace

void add_lives(State& state, const Rules& rules, int count) {
  state.lives = std::max(state.lives, std::min<int>(state.lives + count, rules.round.most_lives));
}

void collect(Play play, Capsule capsule, int times) {
  const auto [state, rules, work] = play;
  const Bonus bonus =
      capsule.bonus == Bonus::random ? any_other_bonus(state.random) : capsule.bonus;
  const int points = rules.bonuses.points[bonus] * times;
  state.score += points;
  state.bonus_left[opposite(bonus)] = 0;
  prolong(state.bonus_left[bonus], rules.bonuses.seconds[bonus] * static_cast<float>(times), rules);
  work.emit(Happening::collected, {capsule.at, 0, static_cast<int>(bonus), points});
  switch (bonus) {
    case Bonus::longer: return resize_paddle(state.paddle, rules.paddle, 1);
    case Bonus::shorter: return resize_paddle(state.paddle, rules.paddle, -1);
    case Bonus::life: return add_lives(state, rules, 1);
    case Bonus::extra_ball: return serve_extra_ball(play);
    case Bonus::joker: return play_joker(play);
    case Bonus::reset: state.bonus_left = {}; return;
    case Bonus::more_time:
      for (std::int32_t& left : state.bonus_left.values) {
        if (left > 0) prolong(left, rules.bonuses.more_time * static_cast<float>(times), rules);
      }
      return;
    default: return;
  }
}

void move_capsules(Play play) {
  const auto [state, rules, work] = play;
  const float step = cell_size * tick_seconds;
  const float pull = rules.bonuses.magnet_speed * step;
  for (Capsule& capsule : state.capsules) {
    capsule.at.y += rules.bonuses.fall_speed * step;
    if (state.has(is_penalty(capsule.bonus) ? Bonus::penalty_magnet : Bonus::bonus_magnet)) {
      capsule.at.x += std::clamp(state.paddle.x - capsule.at.x, -pull, pull);
    }
  }
  const Rect paddle = state.paddle.area();
  const Rect reach{paddle.corner - capsule_size / 2, paddle.size + capsule_size};
  // A joker takes the others from the list, so each is taken out before it is collected.
  for (int index = 0; index < state.capsules.size();) {
    const Capsule capsule = state.capsules[index];
    const bool caught = paddle_is_solid(state, rules) && reach.contains(capsule.at);
    if (!caught && capsule.at.y < pit + capsule_size.y) {
      ++index;
      continue;
    }
    state.capsules[index] = state.capsules.back();
    state.capsules.pop();
    if (caught) collect(play, capsule);
  }
}

void run_down_bonuses(State& state) {
  for (std::int32_t& left : state.bonus_left.values) left = std::max(0, left - 1);
}

}  // namespace afterglow::breakout
