#include "games/sandbox/sandbox.hpp"

#include "afterglow/platform/headless/headless.hpp"
#include "afterglow/replay/playback.hpp"
#include "games/sandbox/cartridge.hpp"
#include "tests/toys/toy.hpp"

namespace afterglow::sandbox {
namespace {

constexpr float floor_y = box.end().y - 10;

class SandboxAt : public ToyTest<Sandbox> {
 protected:
  SandboxAt() : ToyTest(cartridge()) {}

  void place(Vec2 at, Vec2 velocity = {}) {
    state().radius[0] = 10;
    state().position[0] = at;
    state().velocity[0] = velocity;
  }

  void next_preset() {
    player.tap(Key::p);
    wait(0.1);
  }

  /// Of a ball that starts at rest, over the ticks of the next frame that has any.
  Vec2 acceleration_at(Vec2 at) {
    place(at);
    const int first = player.simulator().ticks();
    while (player.simulator().ticks() == first) wait(1.0 / GetParam());
    return state().velocity[0] * ticks_per_second / (player.simulator().ticks() - first);
  }
};

INSTANTIATE_TEST_SUITE_P(Hertz, SandboxAt, refresh_rates(), testing::PrintToStringParamName());

TEST_P(SandboxAt, ABallBouncesToTheSquareOfTheFloorsRestitution) {
  place({200, floor_y - 300});
  wait(1.3);
  float peak = floor_y;
  wait(1.5, [&](const DrawList&) { peak = std::min(peak, state().position[0].y); });
  EXPECT_NEAR(floor_y - peak, 300 * 0.82 * 0.82, 2);
}

TEST_P(SandboxAt, WallsAndTheCeilingKeepTheirShares) {
  for (const float share : {0.88F, 0.9F}) {
    place({500, 60}, {400, 0});
    wait(0.3);
    EXPECT_NEAR(state().velocity[0].x, -400 * share, 0.1);
    next_preset();
  }
  place({200, 20}, {0, -400});
  const int first = player.simulator().ticks();
  wait(0.1);
  const double seconds = (player.simulator().ticks() - first) / 60.0;
  EXPECT_NEAR(state().velocity[0].y, 400 * 0.82 + 380 * seconds, 2);
}

TEST_P(SandboxAt, TheFloorStopsARollingBall) {
  place({100, floor_y}, {40, 0});
  wait(3);
  EXPECT_EQ(state().velocity[0].x, 0);
  EXPECT_NEAR(state().position[0].x, 100 + 40 * 40 / (2 * 0.04 * 380), 2);
}

TEST_P(SandboxAt, ThePointersForceFallsToNothingAtTheRing) {
  constexpr Vec2 pointer{250, 150};
  player->handle({DeviceEvent::Kind::mouse_move, 0, pointer});
  for (const auto& [reach, gravity] : {std::pair{110.0F, 380.0F}, std::pair{100.0F, 350.0F}}) {
    for (const float away : {20.0F, 55.0F, 95.0F, 111.0F}) {
      const Vec2 found = acceleration_at(pointer + Vec2{away, 0});
      EXPECT_NEAR(found.x, 900 * saturate((reach - away) / reach), 2) << away;
      EXPECT_NEAR(found.y, gravity, 2);
    }
    next_preset();
  }
  player.tap(Key::x);
  EXPECT_NEAR(acceleration_at(pointer + Vec2{55, 0}).x, -450, 2);
}

TEST_P(SandboxAt, AFingerStirsOnlyWhileItIsDown) {
  touch({250, 150});
  EXPECT_GT(acceleration_at({280, 150}).x, 600);
  lift({251, 150});
  EXPECT_EQ(acceleration_at({280, 150}).x, 0);
}

TEST_P(SandboxAt, ButtonsWorkOnEveryDevice) {
  int presses = 0;
  press_on_every_device(Button::collide, [&] { EXPECT_EQ(state().collide, ++presses % 2); });
  press_on_every_device(Button::pull, [&] { EXPECT_EQ(state().pull, ++presses % 2); });
  press_on_every_device(Button::preset, [&] { EXPECT_EQ(state().preset, ++presses % 2); });
  place({200, floor_y});
  press_on_every_device(Button::toss, [&] {
    EXPECT_LT(state().velocity[0].y, -100);
    place({200, floor_y});
  });
  presses = 0;
  press_on_every_device(Button::more, [&] { EXPECT_EQ(state().crowding, ++presses); });
  press_on_every_device(Button::fewer, [&] { EXPECT_EQ(state().crowding, --presses); });
  EXPECT_EQ(player.allocations(), 0);
}

std::unique_ptr<Headless> open_toy(Node content = cartridge().content()) {
  return Headless::open(cartridge(), std::move(content)).value();
}

TEST(Sandbox, FiftyBallsKeepTheirSizeAndTwentyThousandCoverTwoFifthsOfTheBox) {
  const auto run = open_toy();
  const auto& radii = state_of<Sandbox>(run->simulator()).radius;
  run->start({});
  EXPECT_EQ(radii.size(), 50);
  EXPECT_NEAR(std::ranges::min(radii), 8.5, 0.5);
  EXPECT_NEAR(std::ranges::max(radii), 15.5, 0.5);
  run->start({.stage = 99});
  double area = 0;
  for (const float radius : radii) area += pi * square(radius);
  EXPECT_EQ(radii.size(), 20'000);
  EXPECT_NEAR(area / (550 * 380), 0.4, 0.0001);
}

TEST(Sandbox, AReplayNoticesOneBallThatIsAstray) {
  const auto run = open_toy();
  run->start({.seed = 5, .stage = 2});
  run->play(200, [&] { return run->ask_bot(); }, [] {});
  const Replay replay = run->replay();
  for (const bool meddled : {false, true}) {
    Playback playback{replay, run->simulator(), 0};
    if (meddled) state_of<Sandbox>(run->simulator()).velocity[900].x += 5;
    while (playback.step()) {
    }
    EXPECT_EQ(playback.astray(), meddled);
  }
}

TEST(Sandbox, TheWildestRulesAndInputsBreakNoInvariant) {
  for (const int balls : {1, 3000}) {
    Node preset, crowding;
    for (const auto& [key, value] : {std::pair{"least_radius", 9.6},
                                     {"most_radius", 24},
                                     {"gravity", 2000},
                                     {"reach", 1000},
                                     {"force", 10'000}}) {
      preset.set(key, Node::of_number(value));
    }
    crowding.set("balls", Node::of_number(balls));
    crowding.set("substeps", Node::of_number(1));
    Node content = cartridge().content();
    content.entry("rules").set("presets", Node::of_list({preset}));
    content.entry("rules").set("crowdings", Node::of_list({crowding}));
    const auto run = open_toy(std::move(content));
    run->start({.stage = -4});
    Random random = Random::seeded(1);
    const auto any = [&] { return static_cast<std::int16_t>(random.next()); };
    for (int tick = 0; tick < 300; ++tick) {
      const auto bits = static_cast<std::uint16_t>(tick % 20 == 0 ? random.next() : 1);
      run->tick({bits, bits, any(), any(), any(), any()});
      ASSERT_EQ(run->simulator().violation(), "");
    }
  }
}

}  // namespace
}  // namespace afterglow::sandbox
