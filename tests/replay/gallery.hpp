// A small simulation for tests: a gun that slides, and shots that score as they leave.
#pragma once

#include <string>
#include <vector>

#include "afterglow/core/random.hpp"
#include "afterglow/replay/simulation.hpp"

namespace afterglow {

struct GalleryRange {
  enum class Act { fire, give_up };
  enum class Happening { scored };

  struct Rules {
    int points = 10;
    int stage_ticks = 600;
    int stage_count = 3;
  };

  struct State {
    Random random;
    Vec2 gun;
    List<Vec2, 64> shots;
    int ticks = 0, score = 0, stage = 0;
    bool over = false;
  };

  static void start(State& state, const Rules&, Setup setup) {
    state.random = Random::seeded(setup.seed);
    state.stage = setup.stage;
  }

  static void tick(State& state, const Rules& rules, Input input, Workspace& work) {
    state.gun += input.stick() + input.pointer();
    if (input.pressed(Act::fire)) state.shots.push({state.gun.x, 0});
    state.over = input.pressed(Act::give_up);
    state.shots.remove_if([&](Vec2& shot) {
      shot.y += state.random.between(1, 2);
      if (shot.y < 60) return false;
      state.score += rules.points;
      work.emit(Happening::scored, {.at = shot});
      return true;
    });
    if (++state.ticks % rules.stage_ticks == 0 && state.stage + 1 < rules.stage_count)
      ++state.stage;
  }

  static Status status(const State& state) {
    return {.score = state.score, .lives = 1, .stage = state.stage, .over = state.over};
  }
};

struct Gallery : GalleryRange {
  static std::vector<std::string> stages(const Rules& rules) {
    std::vector<std::string> names(rules.stage_count);
    for (char letter = 'A'; std::string& name : names) name = {letter++};
    return names;
  }

  struct Bot {
    explicit Bot(std::uint32_t seed) : random(Random::seeded(seed)) {}

    Input play(const State&, const Rules&) {
      Input input;
      input.set_pointer({random.between(-3, 3), 0});
      if (random.chance(0.2F)) input.press(Act::fire);
      return input;
    }

    Random random;
  };
};

}  // namespace afterglow
