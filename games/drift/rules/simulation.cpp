#include "games/drift/rules/simulation.hpp"

#include "games/drift/rules/steps.hpp"

namespace afterglow::drift {

void DriftSimulation::start(State& state, const Rules& rules, Setup setup) {
  const int stage = std::clamp(setup.stage, 0, 2 * static_cast<int>(rules.sectors.size()) - 1);
  const Sector& sector = rules.sectors[stage / 2];
  const bool at_boss = stage % 2 == 1;
  state.random = Random::seeded(setup.seed);
  state.campaign.sector = stage / 2;
  if (at_boss) begin_act(state, Act::warning);
  state.ship = {.position = ship_bounds(rules).clamp(rules.ship.start),
                .hull = rules.ship.hull,
                .bombs = rules.bomb.start,
                .level = std::min(sector.level + (at_boss ? 1 : 0), weapon_levels),
                .wingmen = sector.wingmen};
  state.wingmen.fill({.position = state.ship.position});
}

// Everything first decides its velocity; contacts are swept along those; then everything moves.
void DriftSimulation::tick(State& state, const Rules& rules, Input input, Workspace& work) {
  const World world{state, rules, work};
  ++state.tick;
  advance_campaign(world);
  advance_sorties(world);

  steer_ship(world, input);
  use_bomb(world, input);
  fire_weapons(world);
  steer_enemies(world);
  rouse_enemies(world);
  run_patterns(world);
  steer_shots(world);
  bend_paths(world);

  resolve_shots(world);
  stop_bullets_at_rocks(world);
  resolve_dangers(world);

  move_ship(world);
  move_shots(world);
  move_enemies(world);
  move_bullets(world);
  move_capsules(world);
  run_down_chain(world);
}

Status DriftSimulation::status(const State& state) {
  const Campaign& campaign = state.campaign;
  const bool at_boss = campaign.act == Act::warning || campaign.act == Act::boss;
  return {.score = state.tally.score,
          .lives = state.ship.hull,
          .stage = 2 * campaign.sector + (at_boss ? 1 : 0),
          .won = campaign.won,
          .over = campaign.act == Act::over};
}

std::string_view DriftSimulation::violation(const State& state, const Rules& rules) {
  const Ship& ship = state.ship;
  if (!ship_bounds(rules).grown(0.01F).contains(ship.position)) return "the ship is off the field";
  if (ship.hull < 0 || ship.hull > rules.ship.most_hull) return "the hull is out of range";
  if (ship.bombs < 0 || ship.bombs > rules.bomb.most) return "the bombs are out of range";
  if (ship.level < 1 || ship.level > weapon_levels) return "the weapon's level is out of range";
  if (std::max({state.shots.refusals(), state.enemies.refusals(), state.bullets.refusals(),
                state.barrages.refusals(), state.guidance.refusals(), state.capsules.refusals(),
                state.sorties.refusals()}) > 0) {
    return "a pool was full";
  }
  for (const auto enemy : state.enemies) {
    if (!field.grown(1000).contains(enemy.position)) return "an enemy is lost";
  }
  for (const auto bullet : state.bullets) {
    if (!field.grown(100).contains(bullet.position)) return "a bullet is lost";
    if (bullet.age > 1) continue;
    const Vec2 muzzle = bullet.position - bullet.velocity;
    if (!field.grown(1).contains(muzzle)) return "a bullet came from off the screen";
    if (distance(muzzle, ship.position - ship.velocity) < rules.ship.sanctuary - 1) {
      return "a bullet was fired from beside the ship";
    }
  }
  if (state.campaign.act == Act::boss && !state.enemies.find(state.campaign.boss)) {
    return "the boss is missing";
  }
  return {};
}

std::vector<std::string> DriftSimulation::stages(const Rules& rules) {
  std::vector<std::string> names;
  for (const Sector& sector : rules.sectors)
    names.insert(names.end(), {sector.name, sector.boss_name});
  return names;
}

}  // namespace afterglow::drift
