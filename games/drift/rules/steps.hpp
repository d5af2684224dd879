// The steps of a tick, by the file that holds them.
#pragma once

#include "afterglow/core/workspace.hpp"
#include "afterglow/input/input.hpp"
#include "games/drift/rules/queries.hpp"

namespace afterglow::drift {

struct World {
  State& state;
  const Rules& rules;
  Workspace& work;
};

// campaign.cpp
void advance_campaign(World world);
void begin_act(State& state, Act act);
/// The boss's core has died at `where`: the next phase begins, or the sector is won.
void break_boss_phase(World world, Vec2 where);

// sorties.cpp
void launch_sortie(State& state, Ref<Formation> formation);
void advance_sorties(World world);
/// An enemy has left its sortie, dead or alive.
void leave_sortie(World world, const EnemyRow& enemy, bool killed);

// ship.cpp
void steer_ship(World world, Input input);
void use_bomb(World world, Input input);
void resolve_dangers(World world);
void move_ship(World world);

// weapons.cpp
void fire_weapons(World world);
void steer_shots(World world);
void resolve_shots(World world);
void move_shots(World world);

// enemies.cpp
struct Birth {
  Ref<EnemyKind> kind;
  Vec2 position;
  Vec2 velocity;
  Flight flight;
  Id link;
  Id sortie;
};
Id spawn_enemy(World world, const Birth& birth);
void rouse_enemies(World world);
void damage_enemy(World world, const EnemyRow& enemy, int damage);
void move_enemies(World world);

// flight.cpp
void steer_enemies(World world);

// guns.cpp
/// False if there was no room for it.
bool start_pattern(World world, Ref<Pattern> pattern, Vec2 position, Id enemy = {});
void run_patterns(World world);
/// Nothing fires from off the screen or from right beside the ship.
bool may_fire_from(World world, Vec2 position);

// bullets.cpp
void bend_paths(World world);
void stop_bullets_at_rocks(World world);
void score_bullets(World world);
void move_bullets(World world);

// capsules.cpp
void drop_capsule(World world, Gift gift);
void move_capsules(World world);

// score.cpp
/// Adds points times the multiplier, and returns what that came to.
int award(World world, int points);
void count_kill(World world);
void count_graze(World world, Vec2 where);
void count_hit(World world);
void run_down_chain(World world);

}  // namespace afterglow::drift
