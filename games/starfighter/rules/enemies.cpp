// An enemy's life: birth, flight, damage and death.
#include "games/starfighter/rules/steps.hpp"

namespace afterglow::starfighter {
namespace {

using Row = Enemy<Reference>;

/// Ticks from one death to the next along a chain.
constexpr int fuse_ticks = 5;
/// How far, in radians, the root of an arm lags its tip.
constexpr float arm_lag = 1.6F;
/// How far off the field one that is adrift is gone; more than any sprite's half.
constexpr float leaving_margin = 56;
constexpr Vec2 sinking{-0.1F, 0.15F};

Id mount_part(World world, Ref<EnemyKind> kind, const Mount& mount, float side, Id link) {
  const auto index = world.state.enemies.find(mount.parent);
  if (!index) return {};
  const auto parent = world.state.enemies[*index];
  return spawn_enemy(world, {.kind = kind,
                             .position = parent.position + mount.offset(),
                             .journey = {.side = side},
                             .mount = mount,
                             .link = link});
}

void spawn_parts(World world, Id parent, const Parts& parts, float side) {
  for (int member = 0; member < parts.count; ++member) {
    const Mount tip{.parent = parent,
                    .at = {parts.at.x, parts.at.y * side},
                    .sway = {parts.sway.x, parts.sway.y * side},
                    .phase = radians(parts.phase) + tau * member / parts.count,
                    .spin = tau / parts.period};
    Id outer = mount_part(world, parts.enemy, tip, side, {});
    for (int joint = parts.joints; joint > 0; --joint) {
      const float share = static_cast<float>(joint) / static_cast<float>(parts.joints + 1);
      const Mount mount{parent, tip.at * share, tip.sway * share, tip.phase - arm_lag * (1 - share),
                        tip.spin};
      outer = mount_part(world, parts.joint, mount, side, outer);
    }
  }
}

void throw_out(World world, const Brood& brood, Vec2 from) {
  for (int member = 0; member < brood.count; ++member) {
    const float across = (static_cast<float>(member) + 0.5F) / brood.count - 0.5F;
    const Vec2 course = heading(pi + radians(brood.fan) * across);
    spawn_enemy(world, {.kind = brood.enemy, .position = from, .velocity = course * brood.speed});
  }
}

bool has_guard(World world, Id parent) {
  for (const auto part : world.state.enemies) {
    if (part.mount.parent == parent && !world.rules.enemies[part.kind].armoured) return true;
  }
  return false;
}

void fly(World world, const EnemyKind& kind, const Row& enemy) {
  auto& [state, rules, work] = world;
  const Vec2 to_ship = state.ship.position - enemy.position;
  if (const auto index = state.enemies.find(enemy.mount.parent)) {
    const auto parent = state.enemies[*index];
    enemy.mount.phase = wrapped(enemy.mount.phase + enemy.mount.spin);
    enemy.velocity = parent.position + parent.velocity + enemy.mount.offset() - enemy.position;
  } else if (!is_fighting(state)) {
    enemy.velocity = sinking;
  } else if (!rules.airspace().is_adrift(enemy.journey)) {
    if (rules.airspace().follow(enemy.journey, enemy.position, enemy.velocity) && kind.dive > 0) {
      enemy.velocity = (to_ship == Vec2{} ? Vec2{-1, 0} : normalised(to_ship)) * kind.dive;
      enemy.journey.route = {};
    }
  } else if (kind.homing > 0 && to_ship.x < -rules.ship.sanctuary) {
    enemy.velocity =
        normalised(enemy.velocity + normalised(to_ship) * kind.homing) * length(enemy.velocity);
  }
}

/// Whether it has fallen with its parent, with the one that it is linked to, or with the boss.
bool falls(const State& state, const Row& enemy, Id id) {
  const auto is_gone = [&](Id other) { return other && !state.enemies.find(other); };
  const Id boss = state.scroller.boss;
  if (!is_fighting(state)) return id != boss && enemy.mount.parent != boss;
  return is_gone(enemy.mount.parent) || (is_gone(enemy.link) && ++enemy.fuse >= fuse_ticks);
}

void die(World world, const Row& enemy) {
  auto& [state, rules, work] = world;
  const EnemyKind& kind = rules.enemies[enemy.kind];
  work.emit(Happening::killed,
            {.at = enemy.position, .subject = enemy.kind.index, .value = world.award(kind.points)});
  leave_sortie(world, enemy.sortie, enemy.position, true);
  if (kind.drops) state.pickups.spawn({.position = enemy.position, .gift = *kind.drops});
  if (kind.splits && is_fighting(state)) throw_out(world, *kind.splits, enemy.position);
}

/// What hangs on one that has flown off goes with it, or is set free, and pays nothing.
void escape(World world, const Row& enemy, Id id) {
  leave_sortie(world, enemy.sortie, enemy.position, false);
  for (auto other : world.state.enemies) {
    if (other.link == id) other.link = {};
    if (other.mount.parent == id) other.mount.parent = {};
  }
}

}  // namespace

Id spawn_enemy(World world, Enemy<Value> enemy) {
  auto& [state, rules, work] = world;
  const EnemyKind& kind = rules.enemies[enemy.kind];
  enemy.health = kind.health;
  enemy.rest = unarmed;
  if (!kind.guns.empty() && state.random.chance(kind.armed)) {
    // So that a squad does not fire as one.
    enemy.rest = 1 + kind.guns[0].warning + state.random.below(kind.guns[0].rest / 2 + 1);
  }
  const Id id = state.enemies.spawn(enemy);
  if (!id || enemy.mount.parent) return id;  // Parts have no parts of their own.
  for (const Parts& parts : kind.parts) {
    if (parts.side != Side::right) spawn_parts(world, id, parts, enemy.journey.side);
    if (parts.side != Side::left) spawn_parts(world, id, parts, -enemy.journey.side);
  }
  return id;
}

void steer_enemies(World world) {
  auto& [state, rules, work] = world;
  for (int index = 0, count = state.enemies.size(); index < count; ++index) {
    const Row enemy = state.enemies[index];
    const EnemyKind& kind = rules.enemies[enemy.kind];
    fly(world, kind, enemy);
    const bool seen = field.grown(8).contains(enemy.position);
    enemy.exposed =
        seen && !kind.armoured && !(kind.guarded && has_guard(world, state.enemies.id_of(index)));
    if (!seen) continue;
    ++enemy.age;
    const auto& brood = kind.launches;
    if (brood && enemy.age % brood->every == brood->every / 2 &&
        may_fire_from(world, enemy.position)) {
      throw_out(world, *brood, enemy.position + muzzle_of(kind, enemy.journey));
    }
  }
}

void damage_enemy(State& state, int index, int damage) {
  const Row enemy = state.enemies[index];
  enemy.health = std::max(0, enemy.health - damage);
  enemy.struck_at = state.tick;
}

void move_enemies(World world) {
  auto& [state, rules, work] = world;
  const auto gone = work.scratch.take<bool>(decltype(state.enemies)::capacity);
  for (int index = 0; index < state.enemies.size(); ++index) {
    const Row enemy = state.enemies[index];
    const Id id = state.enemies.id_of(index);
    enemy.position += enemy.velocity;
    gone[index] = false;
    if (id == state.scroller.boss && enemy.health == 0) {
      // It stays on the field while it collapses.
      if (state.scroller.act != Act::boss) continue;
      die(world, enemy);
      begin_act(state, Act::collapse);
    } else if (enemy.health == 0 || falls(state, enemy, id)) {
      die(world, enemy);
      gone[index] = true;
    } else if (!enemy.mount.parent && rules.airspace().is_adrift(enemy.journey) &&
               !field.grown(leaving_margin).contains(enemy.position)) {
      escape(world, enemy, id);
      gone[index] = true;
    }
  }
  state.enemies.remove_if([next = gone.begin()](const Row&) mutable { return *next++; });
}

}  // namespace afterglow::starfighter
