// Facts that follow from the state, shared by the rules, the view and the bot.
#pragma once

#include "games/drift/rules/state.hpp"

namespace afterglow::drift {

using EnemyRow = Enemy<Reference>;
using SeenEnemy = Enemy<ConstReference>;

/// The warning before a dive or a release: half a second.
inline constexpr int notice_ticks = 30;

/// Where the ship may be.
Rect ship_bounds(const Rules& rules);
int multiplier(const State& state, const Rules& rules);
float rank(const State& state, const Rules& rules);
/// What a weapon capsule of that age holds.
Weapon offered_weapon(const Rules& rules, int age);
/// What is left of this phase of the boss, guards included.
int boss_health(const State& state, const Rules& rules);
/// Ticks until an enemy that waits at its stop dives, if it is about to.
std::optional<int> ticks_to_dive(const Rules& rules, const EnemyKind& kind, const Flight& flight);
/// Ticks until an enemy of that age next launches its brood.
int ticks_to_launch(const Brood& brood, int age);
/// Ticks until an enemy lets go of the bullets that it holds; 0 if it holds none.
int ticks_to_release(const EnemyKind& kind, int reload);

struct LiveBeam {
  int from;  ///< Both are rows of `State::enemies`.
  int to;
  int until_lit;  ///< Ticks of warning left; 0 once it hurts.
  float radius;
};

/// The beam of one enemy, if it is lit or about to be.
std::optional<LiveBeam> beam_of(const State& state, const Rules& rules, int enemy);

}  // namespace afterglow::drift
