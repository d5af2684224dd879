// Enemy bullets in flight, and the forces on them.
#include "afterglow/collide/circles.hpp"
#include "games/drift/rules/steps.hpp"

namespace afterglow::drift {
namespace {

/// Gravity could otherwise keep a bullet for ever.
constexpr int longest_life = 1200;
/// How sharply a held bullet makes for its orbit, per unit that it is off it.
constexpr float orbit_stiffness = 0.06F;

/// Turns each velocity toward the centre, and keeps its speed.
void attract(std::span<const Vec2> positions, std::span<Vec2> velocities, Vec2 centre,
             const Gravity& gravity) {
  for (std::size_t index = 0; index < positions.size(); ++index) {
    const Vec2 inward = centre - positions[index];
    if (length_squared(inward) >= square(gravity.radius)) continue;
    Vec2& velocity = velocities[index];
    const float pull = gravity.pull * (1 - length(inward) / gravity.radius);
    velocity = normalised(normalised(velocity) + normalised(inward) * pull) * length(velocity);
  }
}

void keep_in_orbit(State& state, Vec2 centre, const Hold& hold) {
  for (auto bullet : state.bullets) {
    if (bullet.shape != hold.shape) continue;
    const float speed = length(bullet.velocity);
    const Vec2 outward = bullet.position - centre;
    const float shortfall = hold.radius * speed - length(outward);
    // Those of an earlier volley are well on their way.
    if (shortfall < -hold.radius / 3 || bullet.age == 0) continue;
    const Vec2 out = normalised(outward);
    bullet.velocity = normalised(perpendicular(out) + out * (shortfall * orbit_stiffness)) * speed;
  }
}

}  // namespace

void bend_paths(World world) {
  auto& [state, rules, work] = world;
  for (const auto enemy : state.enemies) {
    const EnemyKind& kind = rules.enemies[enemy.kind];
    if (kind.gravity) {
      const auto bullets = state.bullets.columns();
      const auto shots = state.shots.columns();
      attract(bullets.position, bullets.velocity, enemy.position, *kind.gravity);
      attract(shots.position, shots.velocity, enemy.position, *kind.gravity);
    }
    if (kind.holds && ticks_to_release(kind, enemy.reload) > 0) {
      keep_in_orbit(state, enemy.position, *kind.holds);
    }
  }
}

void stop_bullets_at_rocks(World world) {
  auto& [state, rules, work] = world;
  const auto positions = work.scratch.take<Vec2>(state.enemies.size());
  const auto radii = work.scratch.take<float>(state.enemies.size());
  std::size_t count = 0;
  for (const auto enemy : state.enemies) {
    if (!rules.enemies[enemy.kind].solid) continue;
    positions[count] = enemy.position;
    radii[count++] = enemy.radius;
  }
  if (count == 0) return;
  const auto bullets = state.bullets.columns();
  for (const Hit& hit : first_hits(
           {bullets.position, bullets.velocity, bullets.radius},
           {.position = positions.first(count), .radii = radii.first(count)}, work.scratch)) {
    bullets.spent[hit.mover] = true;
    work.emit(Happening::deflected, {.at = bullets.position[hit.mover]});
  }
}

void score_bullets(World world) {
  for (const auto bullet : world.state.bullets) {
    world.work.emit(Happening::bullet_scored,
                    {.at = bullet.position, .value = award(world, world.rules.score.bullet)});
  }
  world.state.bullets.clear();
}

void move_bullets(World world) {
  world.state.bullets.remove_if([](auto bullet) {
    bullet.position += bullet.velocity;
    return bullet.spent || ++bullet.age > longest_life ||
           !field.grown(12).contains(bullet.position);
  });
}

}  // namespace afterglow::drift
