// How enemies choose their velocity and which way they face.
#include "games/drift/rules/steps.hpp"

namespace afterglow::drift {
namespace {

/// The share of the way to a stop that is flown in a tick, once it is near.
constexpr float braking = 0.06F;
constexpr float at_stop = 6;
/// The share of the way to its orbit that a new part unfolds in a tick.
constexpr float unfolding = 0.06F;
/// How much faster than the one ahead a joint may move, to close the gap left by a dead one.
constexpr float closing_speed = 1.5F;

void accelerate(const EnemyRow& enemy, Vec2 wanted, float agility) {
  enemy.velocity += limited(wanted - enemy.velocity, agility);
}

void follow_route(World world, const EnemyKind& kind, const EnemyRow& enemy) {
  Flight& flight = enemy.flight;
  const Route& route = world.rules.routes[flight.route];
  const int points = static_cast<int>(route.points.size());
  const Vec2 ahead = route_point(world.rules, flight, flight.leg) - enemy.position;
  const float way = length(ahead);
  if (flight.leg == route.stop && route.wait > 0) {
    accelerate(enemy, limited(ahead * braking, route.speed), route.speed);
    if ((way > at_stop && flight.waited == 0) || ++flight.waited < route.wait) return;
    flight.waited = 0;
    if (kind.dive > 0) {
      enemy.velocity = heading(enemy.angle) * kind.dive;
      flight.leg = points;
      return;
    }
  } else {
    accelerate(enemy, normalised(ahead) * route.speed, route.agility);
    // It turns for the next point early, the earlier the wider its turning circle.
    const float turning_room = square(route.speed) * 0.7F;
    if (way > at_stop && way * route.agility > turning_room) return;
  }
  if (++flight.leg == points && route.loops) flight.leg = 1;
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
  accelerate(enemy, normalised(wish) * flocking.speed, flocking.agility);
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
      if (is_adrift(world.rules, enemy.flight) && kind.dive > 0) break;
      if (ticks_to_dive(world.rules, kind, enemy.flight)) break;
      wanted = angle_of(world.state.ship.position - enemy.position);
      break;
    case Facing::down: break;
    case Facing::outward: wanted = enemy.flight.bearing; break;
    case Facing::spin: wanted += most * enemy.flight.side; break;
  }
  enemy.turn = 0;
  if (wanted == enemy.angle) return;
  enemy.turn = std::clamp(wrapped(wanted - enemy.angle), -most, most);
  enemy.angle = wrapped(enemy.angle + enemy.turn);
}

}  // namespace

Vec2 route_point(const Rules& rules, const Flight& flight, int index) {
  const Vec2 point = rules.routes[flight.route].points[index] + flight.shift;
  return {field.centre().x + (point.x - field.centre().x) * flight.side, point.y};
}

bool is_adrift(const Rules& rules, const Flight& flight) {
  return !flight.route || flight.leg >= std::ssize(rules.routes[flight.route].points);
}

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
    } else if (!is_adrift(rules, flight)) {
      follow_route(world, kind, enemy);
    } else if (kind.flocks) {
      flock(world, *kind.flocks, enemy);
    }
    face(world, kind, enemy);
  }
}

}  // namespace afterglow::drift
