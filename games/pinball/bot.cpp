#include "games/pinball/bot.hpp"

#include "games/pinball/rules/queries.hpp"

namespace afterglow::pinball {

Input Bot::play(const State& state, const Rules& rules) {
  const Table& table = rules.tables[state.table];
  Input input;
  if (state.pull == 0) pull_ = random_.between(0.45F, 1);
  if (awaits_plunge(state, table) && state.pull < pull_) input.hold(Button::plunger);
  for (const Side side : {Side::left, Side::right}) {
    Hand& hand = hands_[static_cast<int>(side)];
    if (hand.hold_ticks > 0) {
      input.hold(side);
      --hand.hold_ticks;
    } else if (hand.rest_ticks > 0) {
      --hand.rest_ticks;
    }
  }
  for (int index = 0; index < state.flippers.size(); ++index)
    work_flipper(index, state, table, input);
  return input;
}

// The further along a flipper the ball is, the further across the table it goes.
void Bot::choose_shot(Hand& hand, const State& state, const Table& table,
                      const FlipperPlan& flipper) {
  float best = 0;
  for (int shot = 0; shot < std::ssize(table.shots); ++shot) {
    const Vec2 way = table.shots[shot].lamp.value_or(table.shots[shot].at[0]).at - flipper.at.at;
    const float across = (flipper.side == Side::left ? way.x : -way.x) / std::max(-way.y, 1.0F);
    const float wish = random_.unit() + (call_of(state, table, shot) != Call::none ? 0.7F : 0);
    if (wish < best || across < 0 || across > 1) continue;
    best = wish;
    hand.reach = 0.42F + 0.42F * across;
  }
  hand.reach += random_.between(-0.06F, 0.06F);
}

void Bot::work_flipper(int index, const State& state, const Table& table, Input& input) {
  const FlipperPlan& plan = table.flippers[index];
  const physics::Flipper& flipper = state.flippers[index];
  Hand& hand = hands_[static_cast<int>(plan.side)];
  if (hand.hold_ticks > 0 || hand.rest_ticks > 0) return;
  for (const physics::Ball& ball : state.balls) {
    if (ball.held || ball.layers != playfield_layer) continue;
    if (length_squared(ball.position - flipper.pivot) > square(2 * flipper.length)) continue;
    const Vec2 soon = seen_from(flipper, plan.side, ball.position + ball.velocity * 0.025F);
    const bool arriving = soon.y > -15 && soon.y < 8 && soon.x < flipper.length + 7;
    const bool catching = hand.traps && arriving && soon.x < 0 && !state.turn.multiball;
    const bool shooting = arriving && soon.x > hand.reach * flipper.length;
    if (!catching && !shooting) continue;
    input.press(plan.side);
    hand.hold_ticks = catching ? ticks_in(1.6F) : ticks_in(0.12F);
    hand.rest_ticks = ticks_in(0.1F);
    hand.traps = !catching && random_.chance(0.3F);
    choose_shot(hand, state, table, plan);
    return;
  }
}

}  // namespace afterglow::pinball
