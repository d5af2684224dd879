// How enemies choose their velocity and which way they face.
#include "games/drift/rules/steps.hpp"

namespace afterglow::drift {
namespace {

/// The share of the way to its orbit that a new part unfolds in a tick.
constexpr float unfolding = 0.06F;
/// How much faster than the one ahead a joint may move, to close the gap left by a dead one.
constexpr float closing_speed = 1.5F;

void follow_route(World world, const EnemyKind& kind, const EnemyRow& enemy) {
  Journey& journey = enemy.flight.journey;
  const bool waited = world.rules.airspace().follow(journey, enemy.position, enemy.velocity);
  if (!waited || kind.dive == 0) return;
  enemy.velocity = heading(enemy.angle) * kind.dive;
  journey.route = {};
}

void flock(World world, const Flocking& flocking, const EnemyRow& enemy) {
  const Vec2 to_ship = world.state.ship.position - enemy.position;
  // A flock that has passed the ship flies on: the ship cannot fire backward.
  const bool hunting = enemy.age < flocking.ticks && to_ship.y > flocking.room;
  Vec2 wish = hunting ? normalised(to_ship) : normalised(enemy.velocity + Vec2{0, 0.5F});
  for (const auto other : world.state.enemies) {
    const Vec2 apart = enemy.position - other.position;
    if (other.kind != enemy.kind || length_squared(apart) >= square(flocking.room)) continue;
    wish += normalised(apart) * (2 - 2 * length(apart) / flocking.room) +
            normalised(other.velocity) * 0.2F;
  }
  enemy.velocity += limited(normalised(wish) * flocking.speed - enemy.velocity, flocking.agility);
}

void orbit(const EnemyRow& enemy, const EnemyRow& parent) {
  Flight& flight = enemy.flight;
  flight.bearing = wrapped(flight.bearing + flight.spin);
  const float reach = mix(distance(enemy.position, parent.position), flight.distance, unfolding);
  enemy.velocity =
      parent.position + parent.velocity + heading(flight.bearing) * reach - enemy.position;
}

void trail(const EnemyRow& enemy, const EnemyRow& leader) {
  const Vec2 ahead = leader.position + leader.velocity - enemy.position;
  const float slack = std::max(0.0F, length(ahead) - enemy.flight.distance);
  enemy.velocity = normalised(ahead) * std::min(slack, length(leader.velocity) + closing_speed);
}

void face(World world, const EnemyKind& kind, const EnemyRow& enemy) {
  const float most = radians(kind.turn);
  float wanted = enemy.angle;
  switch (kind.facing) {
    case Facing::course:
      if (length_squared(enemy.velocity) > 0.01F) wanted = angle_of(enemy.velocity);
      break;
    case Facing::ship:
      // A diver shows its line and keeps to it.
      if (world.rules.airspace().is_adrift(enemy.flight.journey) && kind.dive > 0) break;
      if (ticks_to_dive(world.rules, kind, enemy.flight)) break;
      wanted = angle_of(world.state.ship.position - enemy.position);
      break;
    case Facing::down: break;
    case Facing::outward: wanted = enemy.flight.bearing; break;
    case Facing::spin: wanted += most * enemy.flight.journey.side; break;
  }
  enemy.turn = 0;
  if (wanted == enemy.angle) return;
  enemy.turn = std::clamp(wrapped(wanted - enemy.angle), -most, most);
  enemy.angle = wrapped(enemy.angle + enemy.turn);
}

}  // namespace

void steer_enemies(World world) {
  auto& [state, rules, work] = world;
  for (int index = 0; index < state.enemies.size(); ++index) {
    const auto enemy = state.enemies[index];
    const EnemyKind& kind = rules.enemies[enemy.kind];
    const Flight& flight = enemy.flight;
    if (const auto parent = state.enemies.find(flight.parent)) {
      // Parts are born right after their parent, so the row before is the joint ahead.
      const Flight& before = state.enemies[index - 1].flight;
      if (flight.tail) {
        trail(enemy,
              state.enemies[before.tail && before.parent == flight.parent ? index - 1 : *parent]);
      } else {
        orbit(enemy, state.enemies[*parent]);
      }
    } else if (!rules.airspace().is_adrift(flight.journey)) {
      follow_route(world, kind, enemy);
    } else if (kind.flocks) {
      flock(world, *kind.flocks, enemy);
    }
    face(world, kind, enemy);
  }
}

}  // namespace afterglow::drift
