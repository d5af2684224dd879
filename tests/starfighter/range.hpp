// Star Fighter's rules with the scroller held still, so that a test can set one scene and watch it.
#pragma once

#include <gtest/gtest.h>

#include "games/starfighter/cartridge.hpp"
#include "games/starfighter/rules/steps.hpp"
#include "games/starfighter/starfighter.hpp"
#include "tests/games/show.hpp"

namespace afterglow::starfighter {

using Show = ShowOf<StarFighter, cartridge>;

class FiringRange : public testing::Test {
  Show show_{{}};

 protected:
  FiringRange() { rules.pacing.arrival = 42'000; }

  Id enemy(std::string_view kind, Vec2 at, Vec2 velocity = {}) {
    return spawn_enemy({state, rules, work},
                       {.kind = rules.enemies.find(kind), .position = at, .velocity = velocity});
  }

  void run(int ticks, Input input = {}) {
    for (; ticks > 0; --ticks) {
      work.reset();
      StarFighter::tick(state, rules, input, work);
      for (const Event& event : work.events) ++seen[event.as<Happening>()];
    }
  }

  static Input pressing(Button button) {
    Input input;
    input.press(button);
    return input;
  }

  Rules rules = show_.rules;
  State& state = show_.state;
  Ship& ship = state.ship;
  Workspace work;
  PerEnum<Happening, int> seen;
};

}  // namespace afterglow::starfighter
