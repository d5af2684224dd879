#include "games/fountain/fountain.hpp"

#include "games/fountain/cartridge.hpp"
#include "tests/toys/toy.hpp"

namespace afterglow::fountain {
namespace {

Assets own_assets() { return bind_content<Assets>(cartridge().content()["assets"]).value(); }

class FountainAt : public ToyTest<Fountain> {
 protected:
  FountainAt() : ToyTest(cartridge()) {}

  /// Where the drops are drawn. Their halos and reflections are left out.
  std::vector<Vec2> drops() {
    const std::span dots = player->theatre().draw_list().shown_trails()->dots();
    std::vector<Vec2> places;
    for (const Dot dot : dots.first(dots.size() / 3)) {
      places.push_back(
          Vec2{static_cast<float>(dot.place & 0xFFFF), static_cast<float>(dot.place >> 16)} /
              Dot::place_steps -
          Vec2{Dot::margin, Dot::margin});
    }
    return places;
  }
};

INSTANTIATE_TEST_SUITE_P(Hertz, FountainAt, refresh_rates(), testing::PrintToStringParamName());

TEST_P(FountainAt, BirthsAre120ASecondOr480AtAFinger) {
  // No drop dies in its first second.
  wait(0.5);
  const std::size_t idle = drops().size();
  EXPECT_NEAR(idle, 60, 4);
  touch({500, 60});
  wait(1.0 / 3);
  const std::vector all = drops();
  EXPECT_NEAR(all.size() - idle, 160, 8);
  EXPECT_LT(distance(all.back(), {500, 60}), 12);
  EXPECT_EQ(player.allocations(), 0);
}

TEST_P(FountainAt, TheCountSettlesAtTheBirthsTimesTheMeanLife) {
  wait(4);
  EXPECT_NEAR(drops().size(), 120 * std::log(1 / 0.4) / 0.6, 15);
}

TEST_P(FountainAt, ButtonsWorkOnEveryDeviceAndPourNothing) {
  int presses = 0;
  press_on_every_device(Button::more, [&] { EXPECT_EQ(state().flow, ++presses); });
  press_on_every_device(Button::fewer, [&] { EXPECT_EQ(state().flow, --presses); });
  press_on_every_device(Button::nozzle, [&] { EXPECT_EQ(state().nozzle, ++presses); });
  press_on_every_device(Button::fewer, [&] { EXPECT_EQ(state().flow, 0); });
  EXPECT_EQ(state().cursor.at, air.centre());
}

TEST_P(FountainAt, TheKeysCarryTheSpout) {
  player->handle(DeviceEvent::of(Key::right, true));
  player->handle(DeviceEvent::of(Key::space, true));
  wait(0.5);
  EXPECT_NEAR(drops().back().x, 320 + 160, 20);
}

TEST(Fountain, DropsAreBornWithinTheirRanges) {
  Assets assets = own_assets();
  assets.drops.gravity = 0;
  Water water{assets.drops};
  water.tick(assets.nozzles[0], {}, {}, 20'000);
  std::vector<float> speeds, radii, decays, angles;
  water.spray().for_each([&](const Mote& drop) {
    speeds.push_back(length(drop.velocity));
    radii.push_back(drop.radius);
    decays.push_back(drop.decay);
    angles.push_back(angle_of(drop.velocity));
  });
  const auto expect_span = [](const std::vector<float>& values, float low, float high) {
    EXPECT_NEAR(std::ranges::min(values), low, (high - low) / 200);
    EXPECT_NEAR(std::ranges::max(values), high, (high - low) / 200);
  };
  expect_span(speeds, 40, 260);
  expect_span(radii, 1.5F, 4.5F);
  expect_span(decays, 0.4F, 1);
  expect_span(angles, -pi, pi);
}

TEST(Fountain, ADropFallsAt300AndKeepsSixTenthsOfItsSpeedOffTheFloor) {
  Assets assets = own_assets();
  assets.drops.decay = {0.1F, 0.1F};
  Water water{assets.drops};
  const Vec2 from = air.end() - Vec2{0, 150};
  std::vector<float> heights;
  for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
    water.tick({}, from, from, tick == 0 ? 1 : 0);
    water.spray().for_each(
        [&](const Mote& drop) { heights.push_back(air.end().y - drop.position.y); });
  }
  const auto landing = std::ranges::find(heights, 0);
  EXPECT_NEAR(landing - heights.begin(), ticks_per_second, 1);
  EXPECT_NEAR(*std::max_element(landing, heights.end()), 150 * 0.6 * 0.6, 2);
}

TEST(Fountain, TheLastFlowKeepsAMillionAlive) {
  const Assets assets = own_assets();
  const Rules rules = bind_content<Rules>(cartridge().content()["rules"]).value();
  Water water{assets.drops};
  for (int tick = 0; tick < 3 * ticks_per_second; ++tick) {
    water.tick(assets.nozzles[0], {}, {}, rules.flows.back().idle / ticks_per_second);
  }
  EXPECT_EQ(water.spray().size(), 1'000'000);
}

}  // namespace
}  // namespace afterglow::fountain
