#include "tests/breakout/arena.hpp"

#include "games/breakout/cartridge.hpp"

namespace afterglow::breakout {
namespace {

Result<Rules> rules_in(const Node& content) { return bind_content<Rules>(content["rules"]); }

std::string map(std::string_view heading, std::string_view top, std::string_view tenth) {
  std::string text = concat(heading, "\n");
  for (int row = 0; row < 18; ++row) {
    std::string cells{row == 0 ? top : row == 9 ? tenth : ""};
    cells.resize(14, '.');
    text += cells + "\n";
  }
  return text;
}

}  // namespace

const Rules& shipped_rules() {
  static const Rules rules = rules_in(cartridge().content()).value();
  return rules;
}

Result<Rules> rules_with(std::string_view levels) {
  Node content = cartridge().content();
  return cartridge()
      .slot
      .insert(content, {.kind = Node::Kind::text, .text = std::string{levels}, .origin = "set"})
      .and_then([&] { return rules_in(content); });
}

std::string lbreakout_level(const std::string& bricks, const std::string& bonuses) {
  return "Level:\nAfterglow\nTrial\n" + map("Bricks:", "d", bricks) + map("Bonus:", "", bonuses);
}

Input pointing_at(float x) {
  Input input;
  input.set_pointer({x, 0});
  return input;
}

Input pressing() {
  Input input;
  input.hold(Button::serve);
  return input;
}

Arena::Arena(Rules chosen, Setup setup) : rules(std::move(chosen)) {
  BreakoutSimulation::start(state, rules, setup);
}

Arena::Arena(std::string_view levels) : Arena(rules_with(levels).value()) {
  rules.serve.sticky_hold = rules.help.homing = rules.help.lightning = rules.help.last_lightning =
      60;
  state.phase = Phase::playing;
}

void Arena::run(int ticks, Input input) {
  for (; ticks > 0; --ticks) {
    work.reset();
    BreakoutSimulation::tick(state, rules, input, work);
    for (const Event& event : work.events) ++seen[event.as<Happening>()];
    ASSERT_EQ(BreakoutSimulation::violation(state, rules), "");
  }
}

bool Arena::run_until(Happening happening, float seconds, Input input) {
  const int before = seen[happening];
  for (int left = ticks_in(seconds); left > 0 && seen[happening] == before; --left) run(1, input);
  return seen[happening] > before;
}

Ball& Arena::throw_ball(Vec2 from, Vec2 direction) {
  state.balls.push(ball_on(state.paddle));
  Ball& ball = state.balls.back();
  ball.body.position = from;
  launch({state, rules, work}, ball, normalised(direction));
  return ball;
}

Vec2 Arena::hit(int cell) {
  const Ball& ball = throw_ball(state.wall.area(cell).centre() + Vec2{0, 9}, {0, -1});
  run(4);
  if (!state.balls.empty()) state.balls.pop();
  return ball.body.velocity;
}

void Arena::give(Bonus bonus) {
  state.capsules.push({{state.paddle.x, paddle_top}, bonus});
  run(1);
}

}  // namespace afterglow::breakout
