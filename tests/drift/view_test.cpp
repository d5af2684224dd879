#include <gtest/gtest.h>

#include <set>

#include "games/drift/cartridge.hpp"
#include "games/drift/drift.hpp"
#include "games/drift/worst_case.hpp"
#include "tests/drift/arena.hpp"
#include "tests/effects/flash_meter.hpp"
#include "tests/games/show.hpp"

namespace afterglow::drift {
namespace {

struct Show : ShowOf<Drift, cartridge> {
  explicit Show(int stage) : ShowOf({.seed = 3, .stage = stage}, 0.5F) {}
};

TEST(Flashes, AreCountedInAStrobe) {
  FlashMeter meter;
  for (int frame = 0; frame < 120; ++frame) {
    const std::uint8_t level = frame / 6 % 2 == 0 ? 10 : 110;
    meter.see({4, 4, std::vector(16, Pixel{level, level, level, 255})});
  }
  EXPECT_EQ(meter.most_in_a_second(), 5);
}

TEST(Flashes, NeverPassThreeASecondAsBossesBreakUnderBombsAndHits) {
  for (int stage = 1; stage < 10; stage += 2) {
    Show show{stage};
    FlashMeter meter;
    while (show.state.campaign.act != Act::victory || show.state.campaign.act_age < 120) {
      Ship& ship = show.state.ship;
      ship.hull = ship.bombs = 3;
      ship.level = weapon_levels;
      ship.overdrive = 100;
      if (show.state.tick % 20 == 0) ship.doom = 1;
      Input input = show.game->ask_bot();
      if (show.state.tick % 100 < 60) input.press(Button::bomb);
      show.game->tick(input);
      meter.see(show.game->picture());
    }
    EXPECT_LE(meter.most_in_a_second(), 3) << "stage " << stage;
  }
}

TEST(Flashes, NeverPassThreeASecondInTheWorstCase) {
  Show show{0};
  FlashMeter meter;
  for (int tick = 0; tick < 400; ++tick) {
    show.game->tick(refill_worst_case(show.state, shipped_rules()));
    meter.see(show.game->picture());
  }
  EXPECT_LE(meter.most_in_a_second(), 3);
  EXPECT_EQ(show.game->theatre().draw_list().dropped(), 0);
}

TEST(View, RedrawsTheHudOnlyWhenAValueChanges) {
  Show show{0};
  const auto redraws = [&] {
    int sum = 0;
    for (const LayerContents& layer : show.game->theatre().draw_list().layers())
      sum += layer.version;
    return sum;
  };
  show.game->tick({});
  const int before = redraws();
  for (int tick = 0; tick < 60; ++tick) show.game->tick(drag({1, 0}));
  EXPECT_EQ(redraws(), before);
  show.state.tally.score += 10;
  show.game->tick({});
  EXPECT_EQ(redraws(), before + 1);
}

TEST(View, HasALookForEveryEnemyAndAnEnemyForEveryLook) {
  const Node content = cartridge().content();
  std::set<std::string> dressed;
  for (const Node& look : content["assets"]["looks"]["enemies"].children) {
    for (const Node& kind : look["kinds"].children) dressed.insert(kind.text);
  }
  const auto& names = shipped_rules().enemies.names;
  EXPECT_EQ(dressed, std::set(names.begin(), names.end()));
}

}  // namespace
}  // namespace afterglow::drift
