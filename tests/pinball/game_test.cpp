// The whole game: its bot, its picture and its controls.
#include "games/pinball/cartridge.hpp"
#include "games/pinball/hit_shapes.hpp"
#include "games/pinball/pinball.hpp"
#include "games/pinball/view/display.hpp"
#include "tests/effects/flash_meter.hpp"
#include "tests/games/show.hpp"
#include "tests/pinball/machine.hpp"
#include "tests/shell/player.hpp"

namespace afterglow::pinball {
namespace {

const Cartridge pinball = cartridge();

TEST_P(EachTable, ASoakFindsNoViolationAndNoAllocation) {
  const auto game = Headless::open(pinball, pinball.content()).value();
  const Simulator& simulator = game->simulator();
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    game->start({seed, GetParam()});
    while (!simulator.status().over) {
      game->tick(game->ask_bot());
      ASSERT_EQ(simulator.violation(), "") << "seed " << seed;
      ASSERT_LT(simulator.ticks(), ticks_in(3600)) << "seed " << seed;
    }
    EXPECT_GT(simulator.status().score, 10'000);
  }
  EXPECT_EQ(game->allocations(), 0);
}

TEST_P(EachTable, AMultiballOfJackpotsFlashesAtMostThreeTimesASecond) {
  const auto game = Headless::open(pinball, pinball.content(), {.scale = 1}).value();
  game->start({1, GetParam()});
  State& state = state_of<Pinball>(game->simulator());
  state.balls_owed = most_balls - 1;
  state.turn = {.save_ticks = ticks_in(60), .multiball = true};
  FlashMeter meter;
  int jackpots = 0;
  for (int tick = 0; tick < ticks_in(10); ++tick) {
    state.turn.jackpots = ~ShotSet{};
    game->tick(game->ask_bot());
    for (const Event& event : game->simulator().events()) {
      jackpots += event.as<Happening>() == Happening::jackpot ? 1 : 0;
    }
    if (tick % 2 == 0) meter.see(game->picture());
  }
  EXPECT_GT(jackpots, 10);
  EXPECT_LE(meter.most_in_a_second(), 3);
  EXPECT_EQ(game->theatre().draw_list().dropped(), 0);
  EXPECT_EQ(game->allocations(), 0);
}

TEST_P(EachTable, EveryOutlineEndsOnSomethingThatCanBeHit) {
  struct Ends : Inspection {
    void pool(const PoolUse& /*use*/) override {}
    void line(Vec2 from, Vec2 /*to*/) override { points.push_back(from - Vec2{0, backbox_height}); }
    std::vector<Vec2> points;
  } ends;
  const auto game = Headless::open(pinball, pinball.content()).value();
  game->start({1, GetParam()});
  const State& state = state_of<Pinball>(game->simulator());
  outline_bodies(state, shipped_rules(), ends);
  const auto solids = shipped_rules().tables[state.table].course.solids();
  EXPECT_GT(ends.points.size(), solids.size());
  for (const Vec2 point : ends.points) {
    float miss = std::abs(distance(point, state.balls[0].position) - ball_radius);
    const auto near = [&](const auto& body) {
      miss = std::min(miss, std::abs(gap_between(body, point, 0).size));
    };
    for (const physics::Solid& solid : solids) near(solid.shape);
    for (const physics::Flipper& flipper : state.flippers) near(flipper);
    ASSERT_LT(miss, 0.1F) << point.x << ", " << point.y;
  }
}

TEST(Themes, AnUnknownOneIsAnErrorInAPlayersTableButNotInAReplaysRules) {
  Node content = pinball.content();
  Node& table = content.entry("rules").entry("tables").entry("sundown");
  table.set("theme", Node::of_text("sunup"));
  EXPECT_TRUE(pinball.load(content));
  ASSERT_TRUE(pinball.slot.insert(content, table));
  const auto loaded = pinball.load(content);
  ASSERT_FALSE(loaded);
  EXPECT_TRUE(loaded.error().message.contains("kraken, sundown")) << loaded.error().message;
}

TEST(Shell, OffersBothTablesFromTheStart) {
  MemoryStorage storage;
  MemoryHost host{storage};
  Player player{pinball, host};
  player.choose("Tables");
  player.choose("Sundown");
  EXPECT_EQ(player.simulator().status().stage, 1);
}

TEST(Touch, EachSideIsAFlipperTheRightIsThePlungerAndTheTopNudges) {
  using enum DeviceEvent::Kind;
  MemoryStorage storage;
  MemoryHost host{storage};
  Player player{pinball, host};
  player.choose("Play");
  const State& state = state_of<Pinball>(player.simulator());
  const auto raised = [&](int flipper) {
    return state.flippers[flipper].angle ==
           angle_of(shipped_rules().tables[{0}].flippers[flipper], true);
  };
  const Vec2 left{-10, 520}, right{230, 450}, top{130, backbox_height + 60};
  player->handle({touch_down, 1, left});
  player.wait(0.5);
  EXPECT_TRUE(raised(0) && !raised(1) && state.pull == 0);
  player->handle({touch_down, 2, right});
  player.wait(1);
  EXPECT_TRUE(raised(0) && raised(1) && state.pull == 1);
  player->handle({touch_up, 2, right});
  player.wait(0.3);
  EXPECT_TRUE(raised(0) && !raised(1) && state.balls[0].position.y < 250);
  player->handle({touch_down, 3, top});
  player.wait(0.1);
  EXPECT_GT(state.turn.sway, 0);
}

}  // namespace
}  // namespace afterglow::pinball
