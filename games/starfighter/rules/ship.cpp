// The ship: steering, bombs, what can wreck it, and what it picks up.
#include <utility>

#include "games/starfighter/rules/steps.hpp"

namespace afterglow::starfighter {
namespace {

/// A drag further ahead of the ship than this is forgotten.
constexpr float longest_drag = 120;
constexpr int rest_after_last_ship = 70;

/// Raises a level by one, and says whether it had room.
bool step_up(int& level, int top) { return std::exchange(level, std::min(level + 1, top)) < top; }

void collect(World world, Gift gift, Vec2 where) {
  auto& [state, rules, work] = world;
  bool used = false;
  switch (gift) {
    case Gift::weapon: used = step_up(state.ship.weapon, weapon_levels); break;
    case Gift::speed: used = step_up(state.ship.speed, speed_levels); break;
    case Gift::bomb: used = step_up(state.ship.bombs, rules.bomb.most); break;
  }
  work.emit(Happening::collected, {.at = where,
                                   .subject = static_cast<int>(gift),
                                   .value = used ? 0 : world.award(rules.score.spare_gift)});
}

void wreck(World world) {
  auto& [state, rules, work] = world;
  Ship& ship = state.ship;
  work.emit(Happening::wrecked, {.at = ship.position});
  state.multiplier = 1;
  // What it loses drifts in again, so that one mistake does not bring on the next.
  if (ship.weapon > 1 && rules.ship.levels_lost > 0) {
    state.pickups.spawn({.position = {field.size.x, ship.position.y}, .gift = Gift::weapon});
  }
  ship = {.position = ship.position,
          .lives = ship.lives - 1,
          .bombs = std::max<int>(ship.bombs, rules.bomb.start),
          .weapon = std::max(1, ship.weapon - rules.ship.levels_lost),
          .speed = ship.speed,
          .absence = rules.ship.absence + (ship.lives == 1 ? rest_after_last_ship : 0)};
}

}  // namespace

void steer_ship(World world, Input input) {
  Ship& ship = world.state.ship;
  const ShipRules& rules = world.rules.ship;
  if (!ship.is_flying()) return;
  const float speed = rules.speeds[ship.speed - 1];
  const Vec2 wanted = ship.position + limited(ship.owed + input.pointer(), longest_drag);
  ship.owed = rules.bounds.clamp(wanted) - ship.position;
  const Vec2 dragged = limited(ship.owed, speed * rules.drag_boost);
  ship.owed -= dragged;
  ship.velocity =
      rules.bounds.clamp(ship.position + input.stick() * speed + dragged) - ship.position;
}

void use_bomb(World world, Input input) {
  auto& [state, rules, work] = world;
  Ship& ship = state.ship;
  if (input.pressed(Button::bomb) && ship.is_flying() && is_fighting(state) && ship.bombs > 0 &&
      ship.bombing == 0) {
    --ship.bombs;
    ship.bombing = rules.bomb.ticks;
    ship.safety = std::max<int>(ship.safety, rules.bomb.safety);
    work.emit(Happening::bombed, {.at = ship.position});
    for (int index = 0; index < state.enemies.size(); ++index) {
      if (state.enemies[index].exposed) damage_enemy(state, index, rules.bomb.damage);
    }
  }
  if (ship.bombing > 0 || !is_fighting(state)) score_bullets(world);
}

void resolve_dangers(World world, std::span<const Body> enemies) {
  auto& [state, rules, work] = world;
  if (!state.ship.is_flying() || state.ship.safety > 0) return;
  const std::array ship{ship_body(state, rules)};
  const auto bullets = world.bodies(state.bullets.size(), bullet_body);
  const auto rammed = first_hits(enemies, ship, work.scratch);
  if (!first_hits(ship, bullets, work.scratch).empty() ||
      std::ranges::any_of(rammed, [&](Hit hit) { return state.enemies[hit.mover].health > 0; })) {
    wreck(world);
  }
}

void move_ship(World world) {
  Ship& ship = world.state.ship;
  ship.position += ship.velocity;
  for (int* ticks : {&ship.reload, &ship.safety, &ship.bombing}) *ticks = std::max(0, *ticks - 1);
  if (ship.absence == 0) return;
  if (--ship.absence > 0) return;
  if (ship.lives == 0) return begin_act(world.state, Act::over);
  ship.position = world.rules.ship.start;
  ship.safety = world.rules.ship.safety;
}

void move_pickups(World world) {
  const Ship& ship = world.state.ship;
  const PickupRules& drift = world.rules.pickups;
  world.state.pickups.remove_if([&](auto pickup) {
    const float phase =
        tau * static_cast<float>(++pickup.age) / static_cast<float>(drift.sway_ticks);
    // It makes for the middle of the field, so that it is never out of reach.
    const float inward = (field.centre().y - pickup.position.y) / field.size.y * drift.sway;
    pickup.velocity = {-drift.speed, cosine(phase) * drift.sway + inward};
    pickup.position += pickup.velocity;
    if (!ship.is_flying() || distance(pickup.position, ship.position) > world.rules.ship.reach) {
      return pickup.position.x < -16;
    }
    collect(world, pickup.gift, pickup.position);
    return true;
  });
}

}  // namespace afterglow::starfighter
