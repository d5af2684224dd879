// A toy in the real shell, on a display of some refresh rate.
#pragma once

#include "tests/games/show.hpp"
#include "tests/shell/player.hpp"

namespace afterglow {

template <class Game>
class ToyTest : public testing::TestWithParam<int> {
 protected:
  explicit ToyTest(const Cartridge& game) : player(game, host) {}

  Game::State& state() { return state_of<Game>(player.simulator()); }

  void wait(double seconds, auto after_frame) {
    for (auto frames = std::lround(seconds * GetParam()); frames > 0; --frames) {
      after_frame(player.frame(1.0 / GetParam()));
    }
  }
  void wait(double seconds) {
    wait(seconds, [](const DrawList&) {});
  }

  void touch(Vec2 at) { player->handle({DeviceEvent::Kind::touch_down, 1, at}); }
  void lift(Vec2 at) { player->handle({DeviceEvent::Kind::touch_up, 1, at}); }

  /// Works an action's control on each device in turn, and calls `check()` after each.
  void press_on_every_device(auto button, auto check) {
    const Action& action = Game::about.controls.actions[static_cast<int>(button)];
    const Vec2 at = action.touch.centre();
    const auto then_check = [&] {
      wait(0.1);
      check();
    };
    player.tap(action.keys[0]);
    then_check();
    player.tap(action.pad);
    then_check();
    touch(at);
    lift(at);
    then_check();
    for (const auto kind : {DeviceEvent::Kind::mouse_down, DeviceEvent::Kind::mouse_up}) {
      player->handle({kind, static_cast<int>(MouseButton::left), at});
    }
    then_check();
  }

  MemoryStorage storage;
  MemoryHost host{storage};
  Player player;
};

inline auto refresh_rates() { return testing::Values(30, 60, 144); }

}  // namespace afterglow
