// The ship: steering, bombs, and all that can hurt it.
#include "afterglow/collide/circles.hpp"
#include "games/drift/rules/steps.hpp"

namespace afterglow::drift {
namespace {

/// The share of the way to its post that a wingman flies in a tick.
constexpr float wingman_eagerness = 0.3F;
/// Bodies hurt only within this share of the radius that shots hit, so a brush is forgiven.
constexpr float body_share = 0.75F;

void count_down(int& ticks) { ticks = std::max(0, ticks - 1); }

bool meets_bullet(World world) {
  auto& [state, rules, work] = world;
  const Ship& ship = state.ship;
  const auto bullets = state.bullets.columns();
  const Circle core{ship.position, ship.velocity, rules.ship.core};
  const Circle aura{ship.position, ship.velocity, rules.ship.graze};
  bool met = false;
  for (const Hit& near :
       all_hits(only(aura), {bullets.position, bullets.velocity, bullets.radius}, work.scratch)) {
    const auto bullet = state.bullets[near.target];
    if (bullet.spent) continue;
    if (sweep(core, {bullet.position, bullet.velocity, bullet.radius})) {
      met = bullet.spent = true;
    } else if (!std::exchange(bullet.grazed, true)) {
      count_graze(world, bullet.position);
    }
  }
  return met;
}

bool meets_enemy(World world) {
  auto& [state, rules, work] = world;
  const Circle core{state.ship.position, state.ship.velocity, rules.ship.core};
  const auto enemies = state.enemies.columns();
  for (const Hit& near :
       all_hits(only(core), {enemies.position, enemies.velocity, enemies.radius}, work.scratch)) {
    const auto enemy = state.enemies[near.target];
    if (enemy.health > 0 && enemy.asleep == 0 &&
        sweep(core, {enemy.position, enemy.velocity, enemy.radius * body_share})) {
      return true;
    }
  }
  return false;
}

bool meets_beam(World world) {
  auto& [state, rules, work] = world;
  const Ship& ship = state.ship;
  for (int index = 0; index < state.enemies.size(); ++index) {
    if (!state.enemies[index].link) continue;
    const auto beam = beam_of(state, rules, index);
    if (!beam || beam->until_lit > 0) continue;
    // The ends as the ship sees them, before and after the move.
    const auto from = state.enemies[beam->from];
    const auto to = state.enemies[beam->to];
    const Vec2 a = from.position - ship.position;
    const Vec2 b = to.position - ship.position;
    const Vec2 next_a = a + from.velocity - ship.velocity;
    const Vec2 next_b = b + to.velocity - ship.velocity;
    const float before = cross(a, b);
    const float after = cross(next_a, next_b);
    const float time = before * after < 0 ? before / (before - after) : 1;
    const Vec2 nearest = nearest_on_segment({}, mix(a, next_a, time), mix(b, next_b, time));
    if (length(nearest) < beam->radius + rules.ship.core) return true;
  }
  return false;
}

void take_hit(World world) {
  auto& [state, rules, work] = world;
  Ship& ship = state.ship;
  count_hit(world);
  ship.safety = rules.ship.safety;
  ship.level = std::max(1, ship.level - rules.ship.levels_lost);
  if (--ship.hull > 0) return work.emit(Happening::hurt, {.at = ship.position});
  work.emit(Happening::wrecked, {.at = ship.position});
  begin_act(state, Act::wreck);
}

}  // namespace

void steer_ship(World world, Input input) {
  auto& [state, rules, work] = world;
  Ship& ship = state.ship;
  if (ship.hull == 0) input = {};
  ship.focused = input.held(Button::focus);
  const float speed = ship.focused ? rules.ship.focus_speed : rules.ship.speed;
  const Rect bounds = ship_bounds(rules);
  ship.dragged = bounds.clamp(ship.position + input.pointer()) - ship.position;
  ship.velocity =
      bounds.clamp(ship.position + ship.dragged + input.stick() * speed) - ship.position;

  Vec2 post = rules.ship.wingman_offset * (ship.focused ? 0.6F : 1);
  for (Wingman& wingman : state.wingmen) {
    post.x = -post.x;
    wingman.velocity =
        (ship.position + ship.velocity + post - wingman.position) * wingman_eagerness;
  }
}

void use_bomb(World world, Input input) {
  auto& [state, rules, work] = world;
  Ship& ship = state.ship;
  if (input.pressed(Button::bomb) && ship.hull > 0 && ship.bombs > 0 && ship.bombing == 0) {
    --ship.bombs;
    ship.doom = 0;
    ship.bombing = rules.bomb.ticks;
    ship.safety = std::max<int>(ship.safety, rules.bomb.safety);
    work.emit(Happening::bombed, {.at = ship.position});
    for (auto enemy : state.enemies) {
      if (enemy.exposed) damage_enemy(world, enemy, rules.bomb.damage);
    }
  }
  if (ship.bombing > 0) score_bullets(world);
}

void resolve_dangers(World world) {
  auto& [state, rules, work] = world;
  Ship& ship = state.ship;
  if (ship.doom > 0) {
    if (--ship.doom == 0) take_hit(world);
    return;
  }
  if (ship.hull == 0 || ship.safety > 0) return;
  if (!meets_bullet(world) && !meets_enemy(world) && !meets_beam(world)) return;
  work.emit(Happening::hit, {.at = ship.position});
  ship.doom = rules.bomb.grace;
  if (ship.doom == 0) take_hit(world);
}

void move_ship(World world) {
  Ship& ship = world.state.ship;
  ship.position += ship.velocity;
  for (Wingman& wingman : world.state.wingmen) wingman.position += wingman.velocity;
  count_down(ship.overdrive);
  count_down(ship.safety);
  count_down(ship.bombing);
}

}  // namespace afterglow::drift
