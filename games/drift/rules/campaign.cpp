// The course of a run: sectors, their waves and bosses, the ending, and the next loop.
#include "games/drift/rules/steps.hpp"

namespace afterglow::drift {
namespace {

void advance_waves(World world) {
  auto& [state, rules, work] = world;
  Campaign& campaign = state.campaign;
  const std::vector<Wave>& waves = rules.sectors[campaign.sector].waves;
  const bool clear = state.enemies.empty() && state.sorties.empty();
  if (campaign.wave + 1 >= std::ssize(waves)) {
    if (clear) begin_act(state, Act::warning);
    return;
  }
  if (!clear && campaign.wave >= 0 &&
      ++campaign.wave_age < rules.formations[waves[campaign.wave].formation].ticks) {
    return;
  }
  const Wave& wave = waves[++campaign.wave];
  campaign.wave_age = 0;
  launch_sortie(state, wave.formation);
  if (wave.gift) drop_capsule(world, *wave.gift);
}

/// The first phase flies in along its route; later ones take over where the last one died.
void begin_boss_phase(World world, int phase, std::optional<Vec2> where) {
  auto& [state, rules, work] = world;
  Campaign& campaign = state.campaign;
  const Ref<EnemyKind> kind = rules.sectors[campaign.sector].boss[phase];
  const Flight flight{.journey = {.route = rules.enemies[kind].patrol}};
  const Vec2 entrance =
      flight.journey.route ? rules.airspace().point(flight.journey, 0) : Vec2{180, 160};
  campaign.phase = phase;
  campaign.boss =
      spawn_enemy(world, {.kind = kind, .position = where.value_or(entrance), .flight = flight});
  campaign.phase_health = boss_health(state, rules);
}

void enter_sector(State& state, int sector) {
  state.campaign.sector = sector;
  state.campaign.wave = -1;
  begin_act(state, Act::arrival);
}

void leave_sector(World world) {
  auto& [state, rules, work] = world;
  state.ship.hull = std::min<int>(state.ship.hull + rules.ship.repair, rules.ship.most_hull);
  if (state.campaign.sector + 1 < std::ssize(rules.sectors)) {
    return enter_sector(state, state.campaign.sector + 1);
  }
  state.campaign.won = true;
  begin_act(state, Act::ending);
  work.emit(Happening::ending);
}

}  // namespace

void begin_act(State& state, Act act) {
  state.campaign.act = act;
  state.campaign.act_age = 0;
}

void advance_campaign(World world) {
  auto& [state, rules, work] = world;
  Campaign& campaign = state.campaign;
  const int age = ++campaign.act_age;
  switch (campaign.act) {
    case Act::arrival:
      if (age >= rules.pacing.arrival) begin_act(state, Act::waves);
      break;
    case Act::waves: advance_waves(world); break;
    case Act::warning:
      if (age == 1) work.emit(Happening::boss_coming);
      if (age < rules.pacing.warning) break;
      begin_act(state, Act::boss);
      begin_boss_phase(world, 0, std::nullopt);
      break;
    case Act::victory:
      if (age == rules.pacing.victory / 3) {
        const int bonus = state.ship.hull * rules.score.hull_left;
        state.tally.score += bonus;
        work.emit(Happening::sector_cleared, {.value = bonus});
      }
      if (age >= rules.pacing.victory) leave_sector(world);
      break;
    case Act::ending:
      if (age < rules.pacing.ending) break;
      ++campaign.loop;
      enter_sector(state, 0);
      break;
    case Act::wreck:
      if (age >= rules.pacing.wreck) begin_act(state, Act::over);
      break;
    case Act::boss:
    case Act::over: break;
  }
}

void break_boss_phase(World world, Vec2 where) {
  auto& [state, rules, work] = world;
  if (state.campaign.act != Act::boss) return;
  // Each phase starts on a clear field.
  score_bullets(world);
  state.barrages.clear();
  state.sorties.clear();
  for (auto enemy : state.enemies) enemy.health = 0;
  if (state.campaign.phase + 1 < boss_phases) {
    work.emit(Happening::phase_broken, {.at = where});
    return begin_boss_phase(world, state.campaign.phase + 1, where);
  }
  work.emit(Happening::boss_killed, {.at = where});
  begin_act(state, Act::victory);
}

}  // namespace afterglow::drift
