// A whole game, with its rules and state open to a test.
#pragma once

#include "afterglow/platform/headless/headless.hpp"

namespace afterglow {

template <class Game>
Game::State& state_of(Simulator& simulator) {
  return dynamic_cast<SimulatorOf<Game>&>(simulator).typed_state();
}

template <class Game>
const Game::Rules& rules_of(const Simulator& simulator) {
  return dynamic_cast<const SimulatorOf<Game>&>(simulator).rules();
}

/// A run that has just started. It is drawn if `scale` is more than 0.
template <class Game, Cartridge (*Load)()>
struct ShowOf {
  std::unique_ptr<Headless> game;
  Game::State& state;
  const Game::Rules& rules;

  explicit ShowOf(Setup setup, float scale = 0, Node content = Load().content())
      : game(Headless::open(Load(), std::move(content), {.scale = scale}).value()),
        state(state_of<Game>(game->simulator())),
        rules(rules_of<Game>(game->simulator())) {
    game->start(setup);
  }
};

}  // namespace afterglow
