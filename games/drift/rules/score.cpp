// Score, the chain, graze and rank.
#include "games/drift/rules/steps.hpp"

namespace afterglow::drift {
namespace {

void earn_rank(World world, float change) {
  float& earned = world.state.tally.earned_rank;
  earned = std::clamp<float>(earned + change, 0, world.rules.rank.most_earned);
}

}  // namespace

int award(World world, int points) {
  const int worth = points * multiplier(world.state, world.rules);
  world.state.tally.score += worth;
  return worth;
}

void count_kill(World world) {
  auto& [state, rules, work] = world;
  Tally& tally = state.tally;
  const int before = multiplier(state, rules);
  ++tally.kills;
  tally.best_chain = std::max(tally.best_chain, ++tally.chain);
  tally.chain_left = rules.score.chain_ticks;
  earn_rank(world, rules.rank.per_kill);
  if (const int now = multiplier(state, rules); now > before) {
    work.emit(Happening::chain_rose, {.at = state.ship.position, .value = now});
  }
}

void count_graze(World world, Vec2 where) {
  auto& [state, rules, work] = world;
  Ship& ship = state.ship;
  ++state.tally.grazes;
  earn_rank(world, rules.rank.per_graze);
  work.emit(Happening::grazed, {.at = where, .value = award(world, rules.score.graze)});
  if (ship.overdrive > 0 || ++ship.charge < rules.overdrive.grazes) return;
  ship.charge = 0;
  ship.overdrive = rules.overdrive.ticks;
  work.emit(Happening::overdrive, {.at = ship.position});
}

void count_hit(World world) {
  Tally& tally = world.state.tally;
  ++tally.hits;
  tally.chain = tally.chain_left = 0;
  earn_rank(world, -world.rules.rank.lost_on_hit);
}

void run_down_chain(World world) {
  State& state = world.state;
  // It waits while there is nothing to hurt.
  const bool has_target = std::ranges::any_of(state.enemies.columns().exposed, std::identity{});
  if (!has_target || state.tally.chain_left <= 0) return;
  if (--state.tally.chain_left == 0) state.tally.chain = 0;
}

}  // namespace afterglow::drift
