// Scoring and modes, on Kraken.
#include "tests/pinball/machine.hpp"

namespace afterglow::pinball {
namespace {

using enum Happening;

class Kraken : public testing::Test, public Machine {
 protected:
  void drop(int index = 0) {
    state.balls[index].position = {table().middle, field.size.y};
    state.balls[index].velocity = {0, 300};
    run(5);
  }
  void lose_the_ball() {
    state.turn.save_ticks = 0;
    drop();
    run_until(5, {}, [&] { return state.phase != Phase::bonus; });
  }
  void roll_through(std::string_view lanes, int lane) {
    place(table().shots[shot_named(lanes)].at[lane].at - Vec2{0, 10}, {0, 200});
    run(8);
  }
  void start_multiball() {
    make("Ink bank");
    for (int lock = 0; lock < table().scoring.locks; ++lock) make("Lair");
  }
  void shove() {
    run(1, holding(Button::nudge_left));
    run(10);
  }
  Call call(std::string_view shot) const { return call_of(state, table(), shot_named(shot)); }
  std::uint32_t lit(std::string_view shot) const { return state.shots[shot_named(shot)].lit; }
};

TEST_F(Kraken, ThreeBallsMakeAGame) {
  for (const int number : {1, 2, 3}) {
    EXPECT_EQ(state.ball_number, number);
    EXPECT_TRUE(awaits_plunge(state, table()));
    lose_the_ball();
  }
  EXPECT_TRUE(PinballSimulation::status(state).over);
}

TEST_F(Kraken, ANewBallIsNotDrawnAsAStreakFromTheDrain) {
  lose_the_ball();
  ASSERT_EQ(state.ball_number, 2);
  EXPECT_EQ(state.trips[0].before, ball().position);
}

TEST_F(Kraken, TheBallSaveWaitsForThePlungeAndGivesTheBallBackOnce) {
  run(ticks_in(60));
  drop();
  EXPECT_EQ(seen[saved], 1);
  EXPECT_EQ(seen[Happening::plunge], 1) << "the machine launches it";
  drop();
  EXPECT_EQ(seen[drain], 1);
}

TEST_F(Kraken, TheBallSaveRunsOut) {
  cradle(Side::left);
  state.turn.save_ticks = ticks_in(table().scoring.ball_save);
  run(ticks_in(table().scoring.ball_save), holding(Side::left));
  drop();
  EXPECT_EQ(seen[saved], 0);
}

TEST_F(Kraken, TheFlippersChangeLanesAndAFullSetRaisesTheMultiplier) {
  roll_through("Dive lanes", 0);
  run(1, holding(Side::left));
  EXPECT_EQ(lit("Dive lanes"), 0b1000U);
  run(1, holding(Side::right));
  EXPECT_EQ(lit("Dive lanes"), 0b0001U);
  for (const int lane : {1, 2, 3}) roll_through("Dive lanes", lane);
  EXPECT_EQ(state.turn.multiplier, 2);
}

TEST_F(Kraken, TheBonusIsTheShotsTimesTheMultiplier) {
  make("Dive lanes");
  make("Air tanks");
  const std::int64_t before = state.score;
  lose_the_ball();
  EXPECT_EQ(state.score - before, 2 * table().scoring.bonus * 2);
  EXPECT_EQ(state.turn.multiplier, 1);
}

TEST_F(Kraken, DropTargetsStayDownUntilTheBankIsClearedAndThenRise) {
  const Shot& bank = table().shots[shot_named("Ink bank")];
  const auto shoot = [&](int piece) {
    const physics::Shape face = shape_of(bank, piece);
    const Vec2 out = perpendicular(normalised(face.to - face.from));
    place(mix(face.from, face.to, 0.5F) + out * 12, out * -300);
    run(5);
  };
  for (const int piece : {0, 1, 0}) shoot(piece);
  EXPECT_EQ(seen[target], 2);
  EXPECT_EQ(call("Ink bank"), Call::light_lock);
  shoot(2);
  EXPECT_EQ(call("Lair"), Call::lock);
  run(tick_rate);
  EXPECT_EQ(lit("Ink bank"), 0U);
}

TEST_F(Kraken, AFasterBallTurnsTheSpinnerMoreTimes) {
  const auto turns = [](float speed) {
    Machine machine;
    machine.place({32, 215}, normalised({-1, -1.5F}) * speed);
    machine.run(8);
    machine.place(machine.table().plunger.at);
    machine.run(ticks_in(5));
    return machine.seen[spin];
  };
  EXPECT_GT(turns(200), 0);
  EXPECT_GT(turns(600), 2 * turns(200));
}

TEST_F(Kraken, TheKickbackSavesOneBallUntilItIsLitAgain) {
  const auto comes_back = [&] {
    place({13, 340});
    return run_until(1, {}, [&] { return ball().position.y < 290; });
  };
  EXPECT_TRUE(comes_back());
  make("Air tanks");
  EXPECT_TRUE(comes_back());
  EXPECT_FALSE(comes_back());
}

TEST_F(Kraken, RampsInQuickSuccessionAreACombo) {
  make("Left ramp");
  make("Right ramp");
  EXPECT_EQ(seen[combo], 1);
  cradle(Side::left);
  run(tick_rate, holding(Side::left));
  make("Left ramp");
  EXPECT_EQ(seen[combo], 1);
}

TEST_F(Kraken, AMissionLightsItsShotsAndKeepsItsProgressWhenTimeRunsOut) {
  EXPECT_EQ(call("Lair"), Call::start_mission);
  make("Lair");
  EXPECT_EQ(call("Left ramp"), Call::mission);
  EXPECT_EQ(call("Left orbit"), Call::none);
  make("Left ramp");
  cradle(Side::left);
  run(ticks_in(table().missions[0].seconds), holding(Side::left));
  EXPECT_EQ(seen[mission_failed], 1);
  make("Lair");
  make("Right ramp");
  EXPECT_EQ(state.mission, 1);
}

TEST_F(Kraken, AnExtraBallIsPlayedUnderTheSameNumber) {
  state.mission = 2;
  make("Lair");
  while (seen[mission_done] == 0) make("Jellyfish");
  lose_the_ball();
  EXPECT_EQ(state.ball_number, 1);
  EXPECT_EQ(state.balls_left, 3);
}

TEST_F(Kraken, ThreeLocksStartAMultiballThatEndsWithOneBallLeft) {
  start_multiball();
  ASSERT_TRUE(run_until(4, {}, [&] { return seen[Happening::plunge] == 3; }));
  state.turn.save_ticks = 0;
  drop(0);
  EXPECT_TRUE(state.turn.multiball);
  drop(1);
  EXPECT_FALSE(state.turn.multiball);
  EXPECT_EQ(state.phase, Phase::play);
}

TEST_F(Kraken, EachJackpotPaysOnceAndAllOfThemLightTheSuperJackpot) {
  start_multiball();
  for (const char* shot : {"Left orbit", "Left orbit", "Left ramp", "Right ramp", "Right orbit"}) {
    EXPECT_EQ(call("Lair"), Call::none);
    make(shot);
  }
  EXPECT_EQ(seen[jackpot], 4);
  make("Lair");
  EXPECT_EQ(seen[super_jackpot], 1);
  EXPECT_EQ(call("Left orbit"), Call::jackpot);
}

TEST_F(Kraken, ANudgeMovesTheBallAndIsFreeNowAndThen) {
  place({122, 250});
  shove();
  EXPECT_LT(ball().velocity.x, -30);
  place(table().plunger.at);
  for (int count = 0; count < 10; ++count) {
    run(ticks_in(2));
    shove();
  }
  EXPECT_EQ(seen[warning], 0);
}

TEST_F(Kraken, ShakingGivesTwoWarningsAndThenTiltsUntilTheNextBall) {
  make("Air tanks");
  for (int count = 0; count < 3; ++count) shove();
  EXPECT_EQ(seen[warning], 2);
  EXPECT_FALSE(state.turn.tilted);
  shove();
  const std::int64_t score = state.score;
  const float lowered = state.flippers[0].angle;
  roll_through("Dive lanes", 0);
  run(20, holding(Side::left));
  EXPECT_EQ(state.flippers[0].angle, lowered);
  lose_the_ball();
  EXPECT_EQ(state.score, score) << "neither points nor bonus";
  run(20, holding(Side::left));
  EXPECT_NE(state.flippers[0].angle, lowered);
}

TEST_F(Kraken, TheInvariantsNoticeABallOutsideInsideOrStuck) {
  const auto violation = [&] { return PinballSimulation::violation(state, shipped_rules()); };
  place({-20, 100});
  EXPECT_EQ(violation(), "a ball is outside the table");
  place(table().shots[shot_named("Jellyfish")].at[0].at);
  EXPECT_EQ(violation(), "a ball is inside a solid");
  Workspace work;
  for (int tick = 0; tick <= stuck_ticks; ++tick) {
    place({122, 250});
    PinballSimulation::tick(state, shipped_rules(), {}, work);
  }
  EXPECT_EQ(violation(), "a ball is stuck");
}

}  // namespace
}  // namespace afterglow::pinball
