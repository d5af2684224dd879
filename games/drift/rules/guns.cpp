// Running BulletML for enemies and their bullets.
#include "afterglow/pattern/trace.hpp"
#include "games/drift/rules/steps.hpp"

namespace afterglow::drift {
namespace {

Shape shape_of(const Pattern& pattern, int label) {
  if (label < 0) return Shape::pellet;
  const auto& names = enum_names<Shape>;
  const auto match = std::ranges::find_if(
      names, [&](std::string_view name) { return pattern.labels()[label].starts_with(name); });
  return match != names.end() ? static_cast<Shape>(match - names.begin()) : Shape::pellet;
}

/// Runs one tick of an emitter or a bullet's script, and says whether it fired. Once the tick has
/// taken more steps than `check` allows a pattern, the rest wait.
bool run(World world, Ref<Pattern> which, auto& script, Vec2 position, const Surroundings& around) {
  auto& [state, rules, work] = world;
  if (*around.steps > most_traced_steps_a_tick) return false;
  const Pattern& pattern = rules.patterns[which];
  bool fired = false;
  pattern.run(script, position, around, [&](const auto& shot) {
    if (!may_fire_from(world, position)) return;
    const Shape shape = shape_of(pattern, shot.label);
    const Id bullet = state.bullets.spawn({.position = position,
                                           .velocity = shot.velocity,
                                           .radius = rules.bullet_radius[shape],
                                           .shape = shape});
    if (bullet && shot.script != nullptr) state.guidance.spawn({which, bullet, *shot.script});
    fired = true;
  });
  return fired;
}

void guide_bullets(World world, const Surroundings& around) {
  State& state = world.state;
  for (const auto guide : state.guidance) {
    const auto index = state.bullets.find(guide.bullet);
    if (!index) continue;
    const auto bullet = state.bullets[*index];
    run(world, guide.pattern, guide.script, bullet.position, around);
    bullet.velocity = guide.script.body.velocity;
    bullet.spent = guide.script.body.vanished;
  }
  state.guidance.remove_if(
      [&](auto guide) { return guide.script.body.finished || !state.bullets.find(guide.bullet); });
}

}  // namespace

bool may_fire_from(World world, Vec2 position) {
  return field.contains(position) &&
         length_squared(position - world.state.ship.position) >= square(world.rules.ship.sanctuary);
}

bool start_pattern(World world, Ref<Pattern> pattern, Vec2 position, Id enemy) {
  const Stance stance{.mirrored = world.state.random.chance(0.5F)};
  return bool{world.state.barrages.spawn(
      {pattern, enemy, position, world.rules.patterns[pattern].start(stance)})};
}

void run_patterns(World world) {
  auto& [state, rules, work] = world;
  int steps = 0;
  const Surroundings around{.target = state.ship.position,
                            .rank = rank(state, rules),
                            .random = &state.random,
                            .steps = &steps};
  guide_bullets(world, around);
  state.barrages.remove_if([&](auto barrage) {
    const auto owner = state.enemies.find(barrage.enemy);
    if (barrage.enemy && !owner) return true;
    if (owner) barrage.position = state.enemies[*owner].position;
    if (run(world, barrage.pattern, barrage.emitter, barrage.position, around)) {
      work.emit(Happening::enemy_fired, {.at = barrage.position});
    }
    const bool done = barrage.emitter.body.finished || barrage.emitter.body.vanished;
    if (done && owner) {
      const auto enemy = state.enemies[*owner];
      if (const auto& gun = rules.enemies[enemy.kind].gun) enemy.reload = gun->reload;
    }
    return done;
  });
}

}  // namespace afterglow::drift
