// The course of a run: each stage's waves, its boss, the jump to the next, and the ending.
#include "games/starfighter/rules/steps.hpp"

namespace afterglow::starfighter {
namespace {

constexpr float warp_pace = 12;
/// The share of the way to its wanted pace that the scroller goes in a tick.
constexpr float warp_easing = 0.025F;
constexpr int ticks_between_blasts = 7;

void meet_waves(World world, const Level& level) {
  auto& [state, rules, work] = world;
  Scroller& scroller = state.scroller;
  if (scroller.act_age < scroller.wave_due) return;
  if (scroller.wave == std::ssize(level.waves)) return begin_act(state, Act::warning);
  const Ref<Formation> formation = level.waves[scroller.wave++];
  scroller.wave_due = scroller.act_age + rules.formations[formation].ticks;
  state.sorties.spawn({.formation = formation, .muster = {}});
}

void deploy_sorties(World world) {
  auto& [state, rules, work] = world;
  for (int index = 0; index < state.sorties.size(); ++index) {
    const auto bring_on = [&](const Arrival<EnemyKind>& arrival) {
      return spawn_enemy(world, {.kind = arrival.kind,
                                 .position = arrival.position,
                                 .velocity = arrival.velocity,
                                 .journey = arrival.journey,
                                 .link = arrival.link,
                                 .sortie = state.sorties.id_of(index)});
    };
    const auto [formation, muster] = state.sorties[index];
    muster.deploy(rules.formations[formation], rules.airspace(), state.random, bring_on);
  }
  state.sorties.remove_if([](auto sortie) { return sortie.muster.is_over(); });
}

void bring_on_boss(World world, const Level& level) {
  auto& [state, rules, work] = world;
  const Journey journey{.route = level.patrol};
  state.scroller.boss = spawn_enemy(
      world,
      {.kind = level.boss, .position = rules.airspace().point(journey, 0), .journey = journey});
  state.scroller.boss_health = boss_health(state, rules);
  begin_act(state, Act::boss);
}

void collapse_boss(World world) {
  auto& [state, rules, work] = world;
  const auto boss = state.enemies.find(state.scroller.boss);
  const Vec2 centre = boss ? state.enemies[*boss].position : field.centre();
  if (state.scroller.act_age >= rules.pacing.collapse) {
    work.emit(Happening::boss_killed, {.at = centre});
    state.enemies.clear();
    state.sorties.clear();
    state.score += stage_bonus(state, rules);
    return begin_act(state, Act::victory);
  }
  if (state.scroller.act_age % ticks_between_blasts != 0 || state.enemies.empty()) return;
  const int index = state.random.below(state.enemies.size());
  const Rect wreck = bounds_of(enemy_body(state, rules, index));
  const Vec2 within{wreck.size.x * state.random.unit(), wreck.size.y * state.random.unit()};
  work.emit(Happening::boss_rocked, {.at = wreck.corner + within});
}

void leave_stage(World world) {
  auto& [state, rules, work] = world;
  if (state.scroller.stage + 1 == std::ssize(rules.stages)) {
    state.scroller.won = true;
    return begin_act(state, Act::ending);
  }
  state.scroller = {.stage = state.scroller.stage + 1, .pace = warp_pace};
  state.ship.lives = std::min<int>(state.ship.lives + 1, rules.ship.most_lives);
}

/// It is at the stage's own pace by the first wave, so that what stands on the ground stays put.
void scroll(Scroller& scroller, const Level& level) {
  if (scroller.act == Act::victory) {
    scroller.pace = mix(scroller.pace, warp_pace, warp_easing);
  } else if (scroller.act == Act::arrival || scroller.act == Act::ending) {
    scroller.pace = mix(scroller.pace, level.scroll, 2 * warp_easing);
  } else {
    scroller.pace = level.scroll;
    if (scroller.act_age == 0) scroller.distance = std::floor(scroller.distance);
  }
  scroller.distance += scroller.pace;
}

}  // namespace

void begin_act(State& state, Act act) {
  state.scroller.act = act;
  state.scroller.act_age = 0;
}

void advance_scroller(World world) {
  auto& [state, rules, work] = world;
  Scroller& scroller = state.scroller;
  const Level& level = rules.stages[scroller.stage];
  const int age = ++scroller.act_age;
  switch (scroller.act) {
    case Act::arrival:
      if (age >= rules.pacing.arrival) begin_act(state, Act::waves);
      break;
    case Act::waves: meet_waves(world, level); break;
    case Act::warning:
      if (age == 1) work.emit(Happening::boss_coming);
      if (age >= rules.pacing.warning) bring_on_boss(world, level);
      break;
    case Act::boss:
      if (boss_health(state, rules) == 0) begin_act(state, Act::collapse);
      break;
    case Act::collapse: collapse_boss(world); break;
    case Act::victory:
      if (age == rules.pacing.victory / 5) work.emit(Happening::stage_cleared);
      if (age >= rules.pacing.victory) leave_stage(world);
      break;
    case Act::ending:
      if (age >= rules.pacing.ending) begin_act(state, Act::over);
      break;
    case Act::over: break;
  }
  scroll(scroller, level);
  if (is_fighting(state)) deploy_sorties(world);
}

void leave_sortie(World world, Id sortie, Vec2 where, bool killed) {
  auto& [state, rules, work] = world;
  const auto index = state.sorties.find(sortie);
  if (!index) return;
  const auto [formation, muster] = state.sorties[*index];
  const int bonus = rules.formations[formation].bonus;
  if (!muster.leave(killed) || bonus == 0) return;
  work.emit(Happening::formation_cleared, {.at = where, .value = world.award(bonus)});
  state.multiplier = std::min<int>(state.multiplier + 1, rules.score.top_multiplier);
}

}  // namespace afterglow::starfighter
