// Enemies' guns, and the BulletML that they and their bullets run.
#include "afterglow/pattern/trace.hpp"
#include "games/starfighter/rules/steps.hpp"

namespace afterglow::starfighter {
namespace {

/// A pattern could otherwise keep a bullet on the field for ever.
constexpr int longest_life = 1400;
/// Patterns are written as for a game that is played upward: "down" is toward the left.
constexpr float facing_left = pi / 2;

Slug slug_of(const Pattern& pattern, int label) {
  for (int index = 0; label >= 0 && index < enum_count<Slug>; ++index) {
    if (pattern.labels()[label] == enum_names<Slug>[index]) return static_cast<Slug>(index);
  }
  return Slug::pellet;
}

/// Runs one tick of an emitter or of a bullet's script. Once the tick has taken more steps than
/// `check` allows a pattern, the rest wait.
void run(World world, Ref<Pattern> which, auto& script, Vec2 from, const Surroundings& around) {
  auto& [state, rules, work] = world;
  if (*around.steps > most_traced_steps_a_tick) return;
  const Pattern& pattern = rules.patterns[which];
  pattern.run(script, from, around, [&](const PatternShot& shot) {
    if (!may_fire_from(world, from)) return;
    state.bullets.spawn({.position = from,
                         .velocity = shot.velocity,
                         .slug = slug_of(pattern, shot.label),
                         .pattern = which,
                         .script = shot.script != nullptr ? *shot.script : Script{}});
  });
}

/// Moves on to the next gun that the enemy's health allows.
void rest_guns(const EnemyKind& kind, const Enemy<Reference>& enemy) {
  const int count = static_cast<int>(kind.guns.size());
  for (int tried = 0; tried < count; ++tried) {
    enemy.gun = (enemy.gun + 1) % count;
    if (enemy.health <= kind.guns[enemy.gun].below * kind.health) break;
  }
  enemy.rest = kind.guns[enemy.gun].rest;
}

void count_down_guns(World world) {
  auto& [state, rules, work] = world;
  for (int index = 0; index < state.enemies.size(); ++index) {
    const auto enemy = state.enemies[index];
    if (enemy.rest <= 0 || !field.contains(enemy.position)) continue;
    const Gun& gun = rules.enemies[enemy.kind].guns[enemy.gun];
    if (enemy.rest == gun.warning) work.emit(Happening::charging, {.at = enemy.position});
    if (--enemy.rest > 0) continue;
    const Stance stance{.mirrored = enemy.journey.side < 0, .turn = facing_left};
    const Id barrage = state.barrages.spawn(
        {state.enemies.id_of(index), gun.pattern, rules.patterns[gun.pattern].start(stance)});
    enemy.rest = barrage ? firing : gun.rest.value;
  }
}

}  // namespace

bool may_fire_from(World world, Vec2 position) {
  return is_fighting(world.state) && field.contains(position) &&
         distance(position, world.state.ship.position) >= world.rules.ship.sanctuary;
}

void work_guns(World world) {
  auto& [state, rules, work] = world;
  const float rank = rules.stages[state.scroller.stage].rank +
                     rules.rank_per_weapon * static_cast<float>(state.ship.weapon - 1);
  int steps = 0;
  const Surroundings around{.target = state.ship.position,
                            .rank = saturate(rank),
                            .random = &state.random,
                            .steps = &steps};
  for (auto bullet : state.bullets) {
    if (bullet.script.body.finished) continue;
    run(world, bullet.pattern, bullet.script, bullet.position, around);
    bullet.velocity = bullet.script.body.velocity;
  }
  if (is_fighting(state)) count_down_guns(world);
  state.barrages.remove_if([&](auto barrage) {
    const auto index = state.enemies.find(barrage.enemy);
    if (!index) return true;
    const auto enemy = state.enemies[*index];
    const EnemyKind& kind = rules.enemies[enemy.kind];
    const Vec2 muzzle = enemy.position + muzzle_of(kind, enemy.journey);
    const int before = state.bullets.size();
    run(world, barrage.pattern, barrage.emitter, muzzle, around);
    if (state.bullets.size() > before) work.emit(Happening::enemy_fired, {.at = muzzle});
    if (!barrage.emitter.body.finished && !barrage.emitter.body.vanished) return false;
    rest_guns(kind, enemy);
    return true;
  });
}

void score_bullets(World world) {
  world.state.bullets.remove_if([&](auto bullet) {
    world.award(world.rules.score.bullet);
    world.work.emit(Happening::bullet_scored, {.at = bullet.position});
    return true;
  });
}

void move_bullets(World world) {
  world.state.bullets.remove_if([](auto bullet) {
    bullet.position += bullet.velocity;
    const bool expired = bullet.script.body.vanished || ++bullet.age > longest_life;
    return expired || !field.grown(20).contains(bullet.position);
  });
}

}  // namespace afterglow::starfighter
