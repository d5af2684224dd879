// The steps of a tick, by the file that holds them.
#pragma once

#include "afterglow/core/workspace.hpp"
#include "afterglow/input/input.hpp"
#include "games/starfighter/rules/queries.hpp"

namespace afterglow::starfighter {

struct World {
  State& state;
  const Rules& rules;
  Workspace& work;

  /// Adds points times the multiplier, and returns what that came to.
  int award(int points) const {
    state.score += std::int64_t{points} * state.multiplier;
    return points * state.multiplier;
  }

  /// `body_at(index)` for each row of a pool, in scratch memory.
  std::span<const Body> bodies(int count, auto body_at) const {
    const auto bodies = work.scratch.take<Body>(count);
    for (int index = 0; index < count; ++index) bodies[index] = body_at(state, rules, index);
    return bodies;
  }
};

// scroller.cpp
void begin_act(State& state, Act act);
void advance_scroller(World world);
/// An enemy has left its formation, dead or alive.
void leave_sortie(World world, Id sortie, Vec2 where, bool killed);

// ship.cpp
void steer_ship(World world, Input input);
void use_bomb(World world, Input input);
void resolve_dangers(World world, std::span<const Body> enemies);
void move_ship(World world);
void move_pickups(World world);

// weapon.cpp
void fire_weapon(World world, Input input);
void resolve_shots(World world, std::span<const Body> enemies);
void move_shots(World world);

// enemies.cpp
/// The kind fills in the health and the guns, and brings its parts.
Id spawn_enemy(World world, Enemy<Value> enemy);
void steer_enemies(World world);
void damage_enemy(State& state, int index, int damage);
void move_enemies(World world);

// guns.cpp
void work_guns(World world);
/// Nothing fires from off the screen or from right beside the ship.
bool may_fire_from(World world, Vec2 position);
void score_bullets(World world);
void move_bullets(World world);

}  // namespace afterglow::starfighter
