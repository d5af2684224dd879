#include "games/drift/worst_case.hpp"

#include "games/drift/rules/queries.hpp"

namespace afterglow::drift {
namespace {

constexpr int drones = 120;
constexpr int bullets = 180;

void park_drones(State& state, const Rules& rules) {
  const Ref<EnemyKind> drone{std::max(0, rules.enemies.find("drone").index)};
  for (int index = state.enemies.size(); index < drones; ++index) {
    const int row = index / 12;
    const int column = index % 12;
    state.enemies.spawn({.kind = drone,
                         .position = {15 + 30.0F * column, 80 + 25.0F * row},
                         .radius = rules.enemies[drone].radius,
                         .angle = pi / 2,
                         .reload = unarmed});
  }
}

void refill_bullets(State& state, const Rules& rules) {
  while (state.bullets.size() < bullets) {
    const float x = state.random.between(0, field.size.x);
    const float y = state.tick == 0 ? state.random.between(0, field.size.y) : 0;
    const float sideways = state.random.between(-0.25F, 0.25F);
    state.bullets.spawn({.position = {x, y},
                         .velocity = {sideways, state.random.between(0.6F, 1)},
                         .radius = rules.bullet_radius[Shape::orb],
                         .age = 8,
                         .shape = Shape::orb});
  }
}

}  // namespace

Input refill_worst_case(State& state, const Rules& rules) {
  // The last wave, which lasts while an enemy does.
  state.campaign.act = Act::waves;
  state.campaign.act_age = 600;
  state.campaign.wave = static_cast<int>(rules.sectors[state.campaign.sector].waves.size()) - 1;

  Ship& ship = state.ship;
  ship.weapon = Weapon::homing;
  ship.level = weapon_levels;
  ship.wingmen = most_wingmen;
  ship.overdrive = rules.overdrive.ticks;
  ship.doom = 0;  // It is tested against everything, and never hurt.
  if (state.tick == 0) ship.position.x = 80;

  if (state.enemies.size() < drones) park_drones(state, rules);
  std::ranges::fill(state.enemies.columns().health, 1000);
  refill_bullets(state, rules);

  Input input;
  input.set_pointer({state.tick / 100 % 2 == 0 ? 2.0F : -2.0F, 0});
  return input;
}

}  // namespace afterglow::drift
