#include "games/starfighter/rules/queries.hpp"

namespace afterglow::starfighter {
namespace {

/// Turns a shape that faces left to face along a course.
Vec2 turn_along(Vec2 velocity) {
  const Vec2 course = normalised(velocity);
  return course == Vec2{} ? Vec2{1, 0} : -course;
}

}  // namespace

Body ship_body(const State& state, const Rules& rules) {
  return {&rules.ship.shape, state.ship.position, state.ship.velocity};
}

Body enemy_body(const State& state, const Rules& rules, int index) {
  const auto enemy = state.enemies[index];
  const EnemyKind& kind = rules.enemies[enemy.kind];
  return {&kind.shape, enemy.position, enemy.velocity,
          kind.turns ? turn_along(enemy.velocity) : Vec2{1, 0}, enemy.journey.side < 0};
}

Body bullet_body(const State& state, const Rules& rules, int index) {
  const auto bullet = state.bullets[index];
  return {&rules.slugs[bullet.slug], bullet.position, bullet.velocity, turn_along(bullet.velocity)};
}

Vec2 muzzle_of(const EnemyKind& kind, const Journey& journey) {
  return {kind.muzzle.x, kind.muzzle.y * journey.side};
}

int boss_health(const State& state, const Rules& rules) {
  const Id boss = state.scroller.boss;
  int health = 0;
  for (int index = 0; boss && index < state.enemies.size(); ++index) {
    const auto enemy = state.enemies[index];
    const bool counts = state.enemies.id_of(index) == boss || enemy.mount.parent == boss;
    if (counts && !rules.enemies[enemy.kind].armoured) health += enemy.health;
  }
  return health;
}

int stage_bonus(const State& state, const Rules& rules) {
  return state.ship.lives * rules.score.life_left;
}

bool is_fighting(const State& state) { return state.scroller.act < Act::collapse; }

}  // namespace afterglow::starfighter
