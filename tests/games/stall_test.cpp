#include "tests/games/every_game.hpp"
#include "tests/shell/player.hpp"

namespace afterglow {
namespace {

int most_ticks_in_a_frame(const About& about) {
  if (about.name == "drift") return 4;
  if (about.name == "pinball") return 6;
  return about.toy ? 3 : about.tick_rate / 10;
}

TEST_P(EveryGame, AStallRunsNoMoreTicksThanTheGameAllowsAndDropsTheRest) {
  MemoryStorage storage;
  MemoryHost host{storage};
  Player watcher{game, host, {.bot = true, .sound = {.silent = true}}};
  watcher.frame(5);
  const int caught_up = watcher.simulator().ticks();
  EXPECT_EQ(caught_up, most_ticks_in_a_frame(game.about));
  watcher.wait(0.5);
  EXPECT_NEAR(watcher.simulator().ticks() - caught_up, 0.5 * game.about.tick_rate, 1);
}

}  // namespace
}  // namespace afterglow
