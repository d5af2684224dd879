// The player's shots, from the barrel to whatever stops them.
#include "afterglow/collide/circles.hpp"
#include "games/drift/rules/steps.hpp"

namespace afterglow::drift {
namespace {

constexpr Vec2 nose{0, -12};
/// Homing shots leave an enemy alone until it is well inside the field.
constexpr Rect homing_range{{24, shot_ceiling + 16}, {field.size.x - 48, field.size.y}};

/// Counts a gun down, and says whether it fires now.
bool is_loaded(World world, int& reload, const Volley& volley) {
  reload -= world.state.ship.overdrive > 0 ? world.rules.overdrive.fire_rate.value : 1;
  if (reload > 0) return false;
  reload = std::max(1, reload + volley.reload);
  return true;
}

void fire(World world, const Volley& volley, Vec2 from, float side) {
  const Weapon weapon = world.state.ship.weapon;
  const WeaponRules& kind = world.rules.weapons[weapon];
  for (const Barrel& barrel : volley.barrels) {
    world.state.shots.spawn({.position = from + Vec2{barrel.x * side, 0},
                             .velocity = heading(radians(barrel.angle * side - 90)) * kind.speed,
                             .radius = kind.radius,
                             .damage = volley.damage,
                             .weapon = weapon});
  }
}

bool is_shielded(const EnemyKind& kind, const EnemyRow& enemy, Vec2 point) {
  return kind.shield > 0 && dot(normalised(point - enemy.position), heading(enemy.angle)) >
                                cosine(radians(kind.shield));
}

}  // namespace

void fire_weapons(World world) {
  auto& [state, rules, work] = world;
  Ship& ship = state.ship;
  if (ship.hull == 0 || state.campaign.act == Act::victory || state.campaign.act == Act::ending)
    return;
  const WeaponRules& weapon = rules.weapons[ship.weapon];
  const Vec2 muzzle = ship.position + ship.velocity + nose;
  if (const Volley& volley = weapon.levels[ship.level - 1]; is_loaded(world, ship.reload, volley)) {
    fire(world, volley, muzzle, 1);
    work.emit(Happening::fired, {.at = muzzle, .subject = static_cast<int>(ship.weapon)});
  }
  if (is_loaded(world, ship.wingman_reload, weapon.wingman)) {
    for (int index = 0; index < ship.wingmen; ++index) {
      fire(world, weapon.wingman, state.wingmen[index].position, index == 0 ? -1 : 1);
    }
  }
}

void steer_shots(World world) {
  auto& [state, rules, work] = world;
  const auto homes = [&](Weapon weapon) { return rules.weapons[weapon].homing > 0; };
  const auto shots = state.shots.columns();
  if (std::ranges::none_of(shots.weapon, homes)) return;

  const std::span<Vec2> targets = work.scratch.take<Vec2>(state.enemies.size());
  std::size_t count = 0;
  for (const auto enemy : state.enemies) {
    targets[count] = enemy.position;
    count += enemy.exposed && homing_range.contains(enemy.position) ? 1 : 0;
  }
  if (count == 0) return;
  const std::span<const int> chosen = nearest(shots.position, targets.first(count), work.scratch);
  for (int index = 0; index < state.shots.size(); ++index) {
    const auto shot = state.shots[index];
    if (!homes(shot.weapon) || chosen[index] < 0) continue;
    const WeaponRules& weapon = rules.weapons[shot.weapon];
    const Vec2 pull = normalised(targets[chosen[index]] - shot.position) * weapon.homing;
    shot.velocity = normalised(shot.velocity + pull) * weapon.speed;
  }
}

void resolve_shots(World world) {
  auto& [state, rules, work] = world;
  const auto shots = state.shots.columns();
  const auto enemies = state.enemies.columns();
  for (const Hit& hit :
       all_hits({shots.position, shots.velocity, shots.radius},
                {enemies.position, enemies.velocity, enemies.radius}, work.scratch)) {
    const auto shot = state.shots[hit.mover];
    const auto enemy = state.enemies[hit.target];
    const bool pierces = rules.weapons[shot.weapon].pierces;
    // A piercing shot that starts the tick inside an enemy struck it on the way in.
    const bool again = pierces && hit.time == 0 && shot.age > 0;
    if (shot.spent || enemy.health <= 0 || again) continue;

    const EnemyKind& kind = rules.enemies[enemy.kind];
    const Vec2 point = shot.position + shot.velocity * hit.time;
    const bool hurts = enemy.exposed && (pierces || !is_shielded(kind, enemy, point));
    shot.spent = !pierces || !hurts || kind.solid;
    work.emit(hurts ? Happening::struck : Happening::deflected,
              {.at = point, .subject = enemy.kind.index});
    if (hurts) damage_enemy(world, enemy, shot.damage);
  }
}

void move_shots(World world) {
  world.state.shots.remove_if([&](auto shot) {
    shot.position += shot.velocity;
    return shot.spent || ++shot.age > world.rules.weapons[shot.weapon].life ||
           shot.position.y < shot_ceiling || !field.grown(16).contains(shot.position);
  });
}

}  // namespace afterglow::drift
