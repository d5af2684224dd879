// Drift's rules with the campaign held still, so that a test can set one scene and watch it.
#pragma once

#include <memory>

#include "games/drift/rules/simulation.hpp"
#include "games/drift/rules/steps.hpp"

namespace afterglow::drift {

/// As they ship.
const Rules& shipped_rules();

class Arena {
 public:
  /// A real run.
  explicit Arena(Setup setup) { DriftSimulation::start(state, rules, setup); }
  /// An empty field, on which the ship's guns are silent until `arm`.
  Arena() : Arena(Setup{}) {
    rules.pacing.arrival = 36'000;
    ship.reload = ship.wingman_reload = 1'000'000;
  }

  void arm(Weapon weapon, int level) {
    ship.weapon = weapon;
    ship.level = level;
    ship.reload = ship.wingman_reload = 0;
  }

  /// The row is good until an enemy dies.
  EnemyRow enemy(std::string_view kind, Vec2 at, Id link = {}) {
    const Id id =
        spawn_enemy(world(), {.kind = rules.enemies.find(kind), .position = at, .link = link});
    return state.enemies[state.enemies.find(id).value_or(0)];
  }

  void bullet(Vec2 at, Vec2 velocity) {
    state.bullets.spawn({.position = at, .velocity = velocity, .radius = 3, .age = 2});
  }

  void run(int ticks, Input input = {}) {
    for (; ticks > 0; --ticks) {
      work.reset();
      DriftSimulation::tick(state, rules, input, work);
      for (const Event& event : work.events) ++seen[event.as<Happening>()];
    }
  }

  World world() { return {state, rules, work}; }
  Status status() const { return DriftSimulation::status(state); }

 private:
  std::unique_ptr<State> memory_ = std::make_unique<State>();

 public:
  Rules rules = shipped_rules();
  State& state = *memory_;
  Ship& ship = state.ship;
  Workspace work;
  PerEnum<Happening, int> seen;
};

inline Input drag(Vec2 by) {
  Input input;
  input.set_pointer(by);
  return input;
}

}  // namespace afterglow::drift
