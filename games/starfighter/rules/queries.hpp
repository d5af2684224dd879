// What the tick, the view and the bot all ask of a state.
#pragma once

#include "games/starfighter/rules/state.hpp"

namespace afterglow::starfighter {

Body ship_body(const State& state, const Rules& rules);
Body enemy_body(const State& state, const Rules& rules, int index);
Body bullet_body(const State& state, const Rules& rules, int index);

/// Where an enemy's guns fire from, measured from its place.
Vec2 muzzle_of(const EnemyKind& kind, const Journey& journey);
/// That of the boss and of all its parts that can be hurt.
int boss_health(const State& state, const Rules& rules);
/// The points that the end of a stage brings.
int stage_bonus(const State& state, const Rules& rules);
/// Whether anything can be hit.
bool is_fighting(const State& state);

}  // namespace afterglow::starfighter
