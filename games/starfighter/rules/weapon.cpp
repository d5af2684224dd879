// The ship's shots.
#include "games/starfighter/rules/steps.hpp"

namespace afterglow::starfighter {
namespace {

/// A shot that is fired straight up or down with a wide swing could otherwise stay for ever.
constexpr int longest_life = 480;

Body shot_body(const State& state, const Rules& rules, int index) {
  const auto shot = state.shots[index];
  return {&rules.weapon.shapes[shot.round], shot.position, shot.velocity};
}

/// The wave is in the velocity, so a shot is swept along the very path that it is drawn on.
void wave_shots(State& state, const WeaponRules& weapon) {
  const float step = tau / static_cast<float>(weapon.swing_ticks);
  for (auto shot : state.shots) {
    if (shot.swing == 0) continue;
    const float phase = step * static_cast<float>(shot.age);
    shot.velocity.y = shot.climb + shot.swing * (sine(phase + step) - sine(phase));
  }
}

}  // namespace

void fire_weapon(World world, Input input) {
  auto& [state, rules, work] = world;
  Ship& ship = state.ship;
  if (input.held(Button::fire) && ship.is_flying() && ship.reload == 0 && is_fighting(state)) {
    ship.reload = rules.ship.reload_ticks();
    const Vec2 muzzle = ship.position + Vec2{rules.weapon.muzzle, 0};
    for (const Barrel& barrel : rules.weapon.levels[ship.weapon - 1]) {
      const Vec2 velocity = heading(radians(barrel.angle)) * rules.weapon.speed;
      state.shots.spawn({.position = muzzle + Vec2{0, barrel.y},
                         .velocity = velocity,
                         .round = barrel.round,
                         .climb = velocity.y,
                         .swing = barrel.swing,
                         .damage = barrel.damage});
    }
    work.emit(Happening::fired, {.at = muzzle, .subject = ship.weapon});
  }
  wave_shots(state, rules.weapon);
}

void resolve_shots(World world, std::span<const Body> enemies) {
  auto& [state, rules, work] = world;
  const auto shots = world.bodies(state.shots.size(), shot_body);
  for (const Hit hit : first_hits(shots, enemies, work.scratch)) {
    const auto shot = state.shots[hit.mover];
    const bool exposed = state.enemies[hit.target].exposed;
    shot.spent = true;
    if (exposed) damage_enemy(state, hit.target, shot.damage);
    work.emit(exposed ? Happening::struck : Happening::deflected,
              {.at = shot.position + shot.velocity * hit.time});
  }
}

void move_shots(World world) {
  world.state.shots.remove_if([](auto shot) {
    shot.position += shot.velocity;
    const Rect room{{0, -32}, field.size + Vec2{0, 64}};
    return shot.spent || ++shot.age > longest_life || !room.contains(shot.position);
  });
}

}  // namespace afterglow::starfighter
