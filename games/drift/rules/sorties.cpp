// Formations in play: bringing their squads on, and paying for those that are cleared whole.
#include "games/drift/rules/steps.hpp"

namespace afterglow::drift {
namespace {

/// Brings on the members that are due at this age, and says whether more are to come.
bool deploy(World world, const Squad& squad, float side, int sortie_index) {
  auto& [state, rules, work] = world;
  const auto sortie = state.sorties[sortie_index];
  Id previous;
  for (int member = 0; member < squad.count; ++member) {
    if (squad.delay + member * squad.gap != sortie.age) continue;
    Flight flight{.route = squad.route,
                  .shift = squad.at + squad.step * static_cast<float>(member),
                  .side = side};
    flight.shift.x += state.random.between(-squad.scatter, squad.scatter);
    const Vec2 start = route_point(rules, flight, 0);
    const Vec2 course = normalised(route_point(rules, flight, 1) - start);
    previous = spawn_enemy(world, {.kind = squad.enemy,
                                   .position = start,
                                   .velocity = course * rules.routes[squad.route].speed,
                                   .flight = flight,
                                   .link = squad.linked ? previous : Id{},
                                   .sortie = state.sorties.id_of(sortie_index)});
    if (previous) ++sortie.alive;
  }
  return squad.delay + (squad.count - 1) * squad.gap > sortie.age;
}

}  // namespace

void launch_sortie(State& state, Ref<Formation> formation) {
  state.sorties.spawn({.formation = formation, .side = state.random.chance(0.5F) ? 1.0F : -1.0F});
}

void advance_sorties(World world) {
  auto& [state, rules, work] = world;
  for (int index = 0; index < state.sorties.size(); ++index) {
    const auto sortie = state.sorties[index];
    if (sortie.all_out) continue;
    bool more = false;
    for (const Squad& squad : rules.formations[sortie.formation].squads) {
      if (squad.side != Side::right) more |= deploy(world, squad, sortie.side, index);
      if (squad.side != Side::left) more |= deploy(world, squad, -sortie.side, index);
    }
    sortie.all_out = !more;
    ++sortie.age;
  }
  state.sorties.remove_if([](auto sortie) { return sortie.all_out && sortie.alive == 0; });
}

void leave_sortie(World world, const EnemyRow& enemy, bool killed) {
  const auto index = world.state.sorties.find(enemy.sortie);
  if (!index) return;
  const auto sortie = world.state.sorties[*index];
  sortie.spoiled |= !killed;
  const int bonus = world.rules.formations[sortie.formation].bonus;
  if (--sortie.alive == 0 && sortie.all_out && !sortie.spoiled && bonus > 0) {
    world.work.emit(Happening::formation_cleared,
                    {.at = enemy.position, .value = award(world, bonus)});
  }
}

}  // namespace afterglow::drift
