#include "tests/pinball/machine.hpp"

#include "games/pinball/cartridge.hpp"
#include "games/pinball/pinball.hpp"
#include "tests/games/show.hpp"

namespace afterglow::pinball {
namespace {

Workspace& workspace() {
  static Workspace work;
  return work;
}

}  // namespace

INSTANTIATE_TEST_SUITE_P(Pinball, EachTable, testing::Values(0, 1), [](const auto& stage) {
  return shipped_rules().tables.names[stage.param];
});

const Rules& shipped_rules() {
  static const auto simulator = cartridge().load_rules(cartridge().content()["rules"]).value();
  return rules_of<Pinball>(*simulator);
}

Machine::Machine(int stage, std::uint32_t seed) {
  PinballSimulation::start(state, shipped_rules(), {seed, stage});
}

int Machine::shot_named(std::string_view name) const {
  const auto shot = std::ranges::find(table().shots, name, &Shot::name);
  ensure(shot != table().shots.end(), "a test names a shot of its table");
  return static_cast<int>(shot - table().shots.begin());
}

void Machine::place(Vec2 at, Vec2 velocity) {
  ball() = {at, velocity, ball_radius, 0, playfield_layer};
  state.turn.save_ticks = 0;
}

void Machine::cradle(Side side) {
  run(12, holding(side));
  place({table().middle + (side == Side::left ? -91.0F : 91.0F), 312});
  run(ticks_in(4), holding(side));
}

Vec2 Machine::ball_seen_from(Side side) const {
  return seen_from(state.flippers[static_cast<int>(side)], side, state.balls[0].position);
}

void Machine::plunge(int ticks) {
  run(ticks, holding(Button::plunger));
  run(1);
}

void Machine::make(std::string_view shot) {
  make_shot({state, table(), workspace()}, shot_named(shot));
  note_events();
}

void Machine::run(int ticks, Input input) {
  for (; ticks > 0; --ticks) {
    input.pressed_bits = input.held_bits & ~last_.held_bits;
    last_ = input;
    PinballSimulation::tick(state, shipped_rules(), input, workspace());
    note_events();
    ASSERT_EQ(PinballSimulation::violation(state, shipped_rules()), "")
        << "at " << ball().position.x << ", " << ball().position.y;
  }
}

void Machine::note_events() {
  using enum Happening;
  for (const Event& event : workspace().events) {
    const auto kind = event.as<Happening>();
    ++seen[kind];
    if (kind == Happening::made) shots_made |= 1U << event.subject;
    if (kind == target || kind == lane || kind == bumper)
      pieces_hit[event.subject] |= 1U << event.value;
  }
  workspace().reset();
}

}  // namespace afterglow::pinball
