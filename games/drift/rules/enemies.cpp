// An enemy's life: birth, what it does besides flying, damage and death.
#include "games/drift/rules/steps.hpp"

namespace afterglow::drift {
namespace {

constexpr float down = pi / 2;
/// Health stays far enough from overflow that a boss's parts can be summed.
constexpr float most_health = 1e6F;

void spawn_parts(World world, int parent_index, const Parts& parts) {
  auto& enemies = world.state.enemies;
  const auto parent = enemies[parent_index];
  const Id parent_id = enemies.id_of(parent_index);
  for (int member = 0; member < parts.count; ++member) {
    const Flight flight{.parent = parent_id,
                        .distance = parts.distance,
                        .bearing = radians(parts.angle) + tau * member / parts.count,
                        .spin = radians(parts.spin) * parent.flight.journey.side,
                        .tail = parts.tail};
    const auto index = enemies.find(
        spawn_enemy(world, {.kind = parts.enemy,
                            .position = parent.position,
                            .flight = flight,
                            .link = world.rules.enemies[parts.enemy].beam ? parent_id : Id{}}));
    if (!index) return;
    const auto part = enemies[*index];
    part.asleep = parent.asleep;
    if (part.reload != unarmed) part.reload += member * parts.stagger;
  }
}

void throw_out(World world, const Brood& brood, Vec2 from, float angle) {
  for (int member = 0; member < brood.count; ++member) {
    const float across =
        (static_cast<float>(member) + world.state.random.between(0.3F, 0.7F)) / brood.count;
    const Vec2 course = heading(angle + radians(brood.fan) * (across - 0.5F));
    spawn_enemy(world, {.kind = brood.enemy, .position = from, .velocity = course * brood.speed});
  }
}

bool has_parts(const State& state, Id parent) {
  return std::ranges::any_of(state.enemies.columns().flight,
                             [&](const Flight& flight) { return flight.parent == parent; });
}

void work_gun(World world, const EnemyKind& kind, const Gun& gun, int index) {
  const auto enemy = world.state.enemies[index];
  const Event here{.at = enemy.position, .subject = enemy.kind.index};
  if (enemy.reload == firing) return;
  const bool was_holding = ticks_to_release(kind, enemy.reload) > 0;
  --enemy.reload;
  if (was_holding) {
    const int left = ticks_to_release(kind, enemy.reload);
    if (left == notice_ticks) world.work.emit(Happening::charging, here);
    if (left == 0) world.work.emit(Happening::released, here);
  }
  if (gun.warning > 0 && enemy.reload == gun.warning) world.work.emit(Happening::charging, here);
  if (enemy.reload > 0) return;
  const bool started =
      start_pattern(world, gun.pattern, enemy.position, world.state.enemies.id_of(index));
  enemy.reload = started ? firing : gun.reload.value;
}

void breed(World world, const EnemyKind& kind, const EnemyRow& enemy) {
  auto& [state, rules, work] = world;
  if (const auto& brood = kind.launches) {
    const int due = ticks_to_launch(*brood, enemy.age);
    if (due == notice_ticks) {
      work.emit(Happening::charging, {.at = enemy.position, .subject = enemy.kind.index});
    }
    if (due == 0 && may_fire_from(world, enemy.position)) {
      const Vec2 aim = normalised(state.ship.position - enemy.position);
      throw_out(world, *brood, enemy.position + aim * (enemy.radius / 2), angle_of(aim));
    }
  }
  if (const auto& summons = kind.summons; summons && enemy.age % summons->every == 0) {
    const int turn = enemy.age / summons->every;
    launch_sortie(state, summons->formations[turn % std::ssize(summons->formations)]);
  }
}

void die(World world, int index) {
  auto& [state, rules, work] = world;
  const auto enemy = state.enemies[index];
  const EnemyKind& kind = rules.enemies[enemy.kind];
  count_kill(world);
  work.emit(Happening::killed, {.at = enemy.position,
                                .angle = enemy.angle,
                                .subject = enemy.kind.index,
                                .value = award(world, kind.points)});
  leave_sortie(world, enemy, true);
  const Id id = state.enemies.id_of(index);
  if (id == state.campaign.boss) return break_boss_phase(world, enemy.position);
  if (!kind.parts.empty()) {
    for (auto part : state.enemies) {
      if (part.flight.parent == id) part.health = 0;
    }
  }
  if (enemy.struck_at != state.tick) return;  // It fell with its parent, or with the boss.
  if (kind.splits) throw_out(world, *kind.splits, enemy.position, angle_of(enemy.velocity));
  if (kind.last_words) start_pattern(world, kind.last_words, enemy.position);
}

bool has_escaped(World world, const EnemyRow& enemy) {
  if (enemy.flight.parent) return !world.state.enemies.find(enemy.flight.parent);
  if (field.grown(enemy.radius + 16).contains(enemy.position)) return false;
  // Wait for its tail to follow it out.
  float trail = 0;
  for (const Parts& parts : world.rules.enemies[enemy.kind].parts) {
    trail += parts.distance * static_cast<float>(parts.tail ? parts.count.value : 1);
  }
  return world.rules.airspace().is_adrift(enemy.flight.journey) &&
         !field.grown(enemy.radius + 16 + trail).contains(enemy.position);
}

}  // namespace

Id spawn_enemy(World world, const Birth& birth) {
  auto& [state, rules, work] = world;
  const EnemyKind& kind = rules.enemies[birth.kind];
  const Campaign& campaign = state.campaign;
  float toughness = 1 + static_cast<float>(campaign.loop) * rules.rank.health_per_loop;
  if (campaign.act == Act::waves) toughness *= rules.sectors[campaign.sector].toughness;
  const bool on_course = kind.facing == Facing::course && birth.velocity != Vec2{};
  const Id id = state.enemies.spawn(
      {.kind = birth.kind,
       .position = birth.position,
       .velocity = birth.velocity,
       .radius = kind.radius,
       .angle = on_course ? angle_of(birth.velocity) : down,
       .health = static_cast<int>(std::clamp(kind.health * toughness, 1.0F, most_health)),
       .asleep = kind.asleep,
       .reload =
           kind.gun && state.random.chance(kind.gun->chance) ? kind.gun->delay.value : unarmed,
       .flight = birth.flight,
       .link = birth.link,
       .sortie = birth.sortie});
  // Parts have no parts of their own.
  if (const auto index = state.enemies.find(id); index && !birth.flight.parent) {
    for (const Parts& parts : kind.parts) spawn_parts(world, *index, parts);
  }
  return id;
}

void rouse_enemies(World world) {
  auto& [state, rules, work] = world;
  for (int index = 0, count = state.enemies.size(); index < count; ++index) {
    const auto enemy = state.enemies[index];
    if (enemy.asleep > 0) {
      --enemy.asleep;
      continue;
    }
    const EnemyKind& kind = rules.enemies[enemy.kind];
    ++enemy.age;
    const bool shut = kind.opens_to_fire && kind.gun && enemy.reload > kind.gun->warning;
    enemy.exposed = !kind.armoured && !shut && field.grown(enemy.radius).contains(enemy.position) &&
                    !(kind.guarded && has_parts(state, state.enemies.id_of(index)));
    if (!field.contains(enemy.position)) continue;
    if (kind.gun && enemy.reload != unarmed) work_gun(world, kind, *kind.gun, index);
    if (kind.launches || kind.summons) breed(world, kind, enemy);
    if (enemy.link) {
      const auto beam = beam_of(state, rules, index);
      if (beam && beam->until_lit == 1) work.emit(Happening::beam_lit, {.at = enemy.position});
    }
  }
}

void damage_enemy(World world, const EnemyRow& enemy, int damage) {
  enemy.health = std::max(0, enemy.health - damage);
  enemy.struck_at = world.state.tick;
  world.state.tally.chain_left = world.rules.score.chain_ticks;
}

void move_enemies(World world) {
  auto& enemies = world.state.enemies;
  // The boss is the first row and parts follow their parents, so one pass reaches all who fall.
  for (int index = 0; index < enemies.size(); ++index) {
    if (enemies[index].health == 0) die(world, index);
  }
  enemies.remove_if([&](const EnemyRow& enemy) {
    if (enemy.health == 0) return true;
    enemy.position += enemy.velocity;
    if (!has_escaped(world, enemy)) return false;
    leave_sortie(world, enemy, false);
    return true;
  });
}

}  // namespace afterglow::drift
