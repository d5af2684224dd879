// Formations in play: bringing their squads on, and paying for those that are cleared whole.
#include "games/drift/rules/steps.hpp"

namespace afterglow::drift {

void launch_sortie(State& state, Ref<Formation> formation) {
  state.sorties.spawn({formation, {.side = state.random.chance(0.5F) ? 1.0F : -1.0F}});
}

void advance_sorties(World world) {
  auto& [state, rules, work] = world;
  for (int index = 0; index < state.sorties.size(); ++index) {
    const auto sortie = state.sorties[index];
    sortie.muster.deploy(rules.formations[sortie.formation], rules.airspace(), state.random,
                         [&](const Arrival<EnemyKind>& arrival) {
                           return spawn_enemy(world, {.kind = arrival.kind,
                                                      .position = arrival.position,
                                                      .velocity = arrival.velocity,
                                                      .flight = {arrival.journey},
                                                      .link = arrival.link,
                                                      .sortie = state.sorties.id_of(index)});
                         });
  }
  state.sorties.remove_if([](auto sortie) { return sortie.muster.is_over(); });
}

void leave_sortie(World world, const EnemyRow& enemy, bool killed) {
  const auto index = world.state.sorties.find(enemy.sortie);
  if (!index) return;
  const auto sortie = world.state.sorties[*index];
  const int bonus = world.rules.formations[sortie.formation].bonus;
  if (sortie.muster.leave(killed) && bonus > 0) {
    world.work.emit(Happening::formation_cleared,
                    {.at = enemy.position, .value = award(world, bonus)});
  }
}

}  // namespace afterglow::drift
