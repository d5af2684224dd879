// What a good player does with the flippers and the plunger.
#include "tests/pinball/machine.hpp"

namespace afterglow::pinball {
namespace {

constexpr std::array sides{Side::left, Side::right};

Side opposite(Side side) { return side == Side::left ? Side::right : Side::left; }

bool lies_on(const Machine& machine, Side side) {
  const Vec2 seen = machine.ball_seen_from(side);
  return seen.x > -8 && seen.x < 30 && seen.y > -11 && seen.y < 0;
}

TEST_P(EachTable, ARaisedFlipperCradlesTheBallForAsLongAsItIsHeld) {
  for (const Side side : sides) {
    Machine machine{GetParam()};
    machine.cradle(side);
    const Vec2 rest = machine.ball().position;
    machine.run(ticks_in(30), holding(side));
    EXPECT_TRUE(lies_on(machine, side));
    EXPECT_LT(distance(machine.ball().position, rest), 0.5F);
    EXPECT_TRUE(machine.run_until(2, {}, [&] { return machine.ball_seen_from(side).x > 30; }));
  }
}

TEST_P(EachTable, AFallingBallDeadBouncesToTheOtherFlipper) {
  for (const Side side : sides) {
    Machine machine{GetParam()};
    machine.place({machine.table().middle + (side == Side::left ? -28.0F : 28.0F), 220}, {0, 230});
    ASSERT_TRUE(machine.run_until(2, {}, [&] { return machine.ball().velocity.y < 0; }));
    EXPECT_LT(length(machine.ball_seen_from(side)), 36) << "it bounces off the lowered flipper";
    EXPECT_TRUE(machine.run_until(1, {}, [&] { return lies_on(machine, opposite(side)); }));
    EXPECT_EQ(machine.seen[Happening::flip] + machine.seen[Happening::sling], 0);
  }
}

TEST_P(EachTable, AQuickFlickPassesACradledBallOffThePostToTheOtherFlipper) {
  for (const Side side : sides) {
    Machine cradled{GetParam()};
    cradled.cradle(side);
    const Vec2 post = cradled.table().slings[static_cast<int>(side)][1].at;
    int passes = 0;
    for (int release = 10; release < 35; ++release) {
      Machine machine = cradled;
      machine.run(release);
      bool touched_post = false;
      bool stayed_low = true;
      machine.run_until(4, holding(Side::left, Side::right), [&] {
        touched_post |= distance(machine.ball().position, post) < ball_radius + post_radius + 1;
        stayed_low &= machine.ball().position.y > 320;
        return !stayed_low;
      });
      passes += touched_post && stayed_low && lies_on(machine, opposite(side)) ? 1 : 0;
    }
    EXPECT_GE(passes, 2) << "timings that work";
  }
}

TEST_P(EachTable, ABallLeavesTheTipFasterThanTheBaseAndFurtherAcross) {
  Machine machine{GetParam()};
  machine.cradle(Side::left);
  const auto flipped_at = [&](float reach) {
    machine.run_until(2, {}, [&] { return machine.ball_seen_from(Side::left).x > reach; });
    Machine flipped = machine;
    flipped.run(12, holding(Side::left));
    return flipped.ball().velocity;
  };
  const Vec2 from_base = flipped_at(7);
  const Vec2 from_tip = flipped_at(26);
  EXPECT_GT(length(from_tip), 1.4F * length(from_base));
  EXPECT_GT(from_tip.x, from_base.x + 200);
}

TEST_P(EachTable, ASlowRollFromTheInlaneStaysInTouchWithTheFlipper) {
  for (const Side side : sides) {
    Machine machine{GetParam()};
    machine.place({machine.table().middle + (side == Side::left ? -94.0F : 94.0F), 320});
    ASSERT_TRUE(machine.run_until(3, {}, [&] { return machine.ball_seen_from(side).x > 0; }));
    const physics::Flipper& flipper = machine.state.flippers[static_cast<int>(side)];
    for (; machine.ball_seen_from(side).x < flipper.length; machine.run(1)) {
      ASSERT_LT(gap_between(flipper, machine.ball().position, ball_radius).size, 0.5F);
    }
  }
}

TEST_P(EachTable, AnyPlungeReachesThePlayfieldOrCanBePulledAgain) {
  int weak = 0;
  for (int pull = 1; pull < tick_rate; ++pull) {
    Machine machine{GetParam()};
    machine.plunge(pull);
    machine.run(10);
    const auto settled = [&] {
      return machine.state.turn.begun || awaits_plunge(machine.state, machine.table());
    };
    ASSERT_TRUE(machine.run_until(6, {}, settled)) << pull;
    if (machine.state.turn.begun) continue;
    ++weak;
    machine.plunge(tick_rate);
    EXPECT_TRUE(machine.run_until(4, {}, [&] { return machine.seen[Happening::lane] > 0; }))
        << pull;
  }
  EXPECT_GT(weak, 5);
  EXPECT_LT(weak, 25);
}

TEST_P(EachTable, NoBallGetsOutOrSticksWhereverAndHoweverFastItIsThrown) {
  Random random = Random::seeded(1);
  Table table = Machine{GetParam()}.table();
  table.motion.top_speed.value *= 10;
  const Rules rules{{Catalog<Table>{{"fast"}, {table}}}};
  Workspace work;
  for (int run = 0; run < 300; ++run) {
    State state;
    PinballSimulation::start(state, rules, {random.next()});
    physics::Ball& ball = state.balls[0];
    ball.position = {random.between(90, 154), 230};
    ball.position.y += random.between(0, 120);
    const Vec2 way = heading(random.between(-pi, pi));
    ball.velocity = way * (table.motion.top_speed * random.unit());
    Input input;
    for (int tick = 0; tick < ticks_in(4); ++tick) {
      if (random.chance(0.15F)) input.held_bits = static_cast<std::uint16_t>(random.below(4));
      work.reset();
      PinballSimulation::tick(state, rules, input, work);
      ASSERT_EQ(PinballSimulation::violation(state, rules), "") << "run " << run;
    }
  }
}

}  // namespace
}  // namespace afterglow::pinball
