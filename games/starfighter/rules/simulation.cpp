#include "games/starfighter/rules/simulation.hpp"

#include "games/starfighter/rules/steps.hpp"

namespace afterglow::starfighter {

void StarFighterSimulation::start(State& state, const Rules& rules, Setup setup) {
  const int place = std::clamp(setup.stage, 0, 2 * static_cast<int>(rules.stages.size()) - 1);
  const int at_boss = place % 2;
  state.random = Random::seeded(setup.seed);
  state.scroller = {.stage = place / 2, .act = at_boss == 1 ? Act::warning : Act::arrival};
  state.ship = {.position = rules.ship.start,
                .lives = rules.ship.lives,
                .bombs = rules.bomb.start,
                .weapon = std::min(rules.stages[place / 2].weapon + 2 * at_boss, weapon_levels),
                .speed = std::min(1 + (place + 1) / 2, speed_levels)};
}

// Everything first decides its velocity; contacts are swept along those; then everything moves.
void StarFighterSimulation::tick(State& state, const Rules& rules, Input input, Workspace& work) {
  const World world{state, rules, work};
  ++state.tick;
  advance_scroller(world);

  steer_ship(world, input);
  fire_weapon(world, input);
  steer_enemies(world);
  work_guns(world);
  use_bomb(world, input);

  if (is_fighting(state)) {
    const auto enemies = world.bodies(state.enemies.size(), enemy_body);
    resolve_shots(world, enemies);
    resolve_dangers(world, enemies);
  }

  move_shots(world);
  move_enemies(world);
  move_bullets(world);
  move_pickups(world);
  move_ship(world);
}

std::vector<std::string> StarFighterSimulation::stages(const Rules& rules) {
  std::vector<std::string> names;
  for (const Level& level : rules.stages) {
    names.push_back(level.name);
    names.push_back(level.boss_name);
  }
  return names;
}

Status StarFighterSimulation::status(const State& state) {
  const Scroller& scroller = state.scroller;
  const bool met_boss = scroller.boss || scroller.act == Act::warning;
  return {.score = state.score,
          .lives = state.ship.lives,
          .stage = 2 * scroller.stage + (met_boss ? 1 : 0),
          .won = scroller.won,
          .over = scroller.act == Act::over};
}

std::string_view StarFighterSimulation::violation(const State& state, const Rules& rules) {
  const Ship& ship = state.ship;
  const auto outside = [](int value, int low, int high) { return value < low || value > high; };
  if (!rules.ship.bounds.grown(0.01F).contains(ship.position)) return "the ship is out of bounds";
  if (outside(ship.lives, 0, rules.ship.most_lives)) return "the lives are out of range";
  if (outside(ship.bombs, 0, rules.bomb.most)) return "the bombs are out of range";
  if (outside(ship.weapon, 1, weapon_levels)) return "the weapon's level is out of range";
  if (outside(ship.speed, 1, speed_levels)) return "the speed's level is out of range";
  if (std::max({state.shots.refusals(), state.enemies.refusals(), state.bullets.refusals(),
                state.barrages.refusals(), state.pickups.refusals(), state.sorties.refusals()}) >
      0) {
    return "a pool was full";
  }
  for (const Vec2 position : state.enemies.columns().position) {
    if (!field.grown(1000).contains(position)) return "an enemy is lost";
  }
  int counted = 0;
  for (const Muster& muster : state.sorties.columns().muster) counted += muster.alive;
  for (const Id sortie : state.enemies.columns().sortie) counted -= sortie ? 1 : 0;
  if (counted != 0) return "the formations have lost count of their members";
  return {};
}

}  // namespace afterglow::starfighter
