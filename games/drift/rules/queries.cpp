#include "games/drift/rules/queries.hpp"

namespace afterglow::drift {

Rect ship_bounds(const Rules& rules) {
  return {rules.ship.margin, field.size - rules.ship.margin * 2};
}

int multiplier(const State& state, const Rules& rules) {
  return std::min<int>(1 + state.tally.chain / rules.score.kills_per_step,
                       rules.score.top_multiplier);
}

float rank(const State& state, const Rules& rules) {
  return saturate(rules.sectors[state.campaign.sector].rank + state.tally.earned_rank +
                  static_cast<float>(state.campaign.loop) * rules.rank.per_loop);
}

Weapon offered_weapon(const Rules& rules, int age) {
  return static_cast<Weapon>(age / rules.capsules.weapon_ticks % enum_count<Weapon>);
}

int boss_health(const State& state, const Rules& rules) {
  const auto index = state.enemies.find(state.campaign.boss);
  if (!index) return 0;
  int health = state.enemies[*index].health;
  if (!rules.enemies[state.enemies[*index].kind].guarded) return health;
  for (const auto part : state.enemies) {
    if (part.flight.parent == state.campaign.boss) health += part.health;
  }
  return health;
}

std::optional<int> ticks_to_dive(const Rules& rules, const EnemyKind& kind, const Flight& flight) {
  const Journey& journey = flight.journey;
  if (kind.dive == 0 || !journey.route || journey.waited == 0) return std::nullopt;
  const Route& route = rules.routes[journey.route];
  const int left = route.wait - journey.waited;
  if (journey.leg != route.stop || left > notice_ticks) return std::nullopt;
  return left;
}

int ticks_to_launch(const Brood& brood, int age) { return brood.every - 1 - age % brood.every; }

int ticks_to_release(const EnemyKind& kind, int reload) {
  if (!kind.holds || !kind.gun || reload == unarmed) return 0;
  if (reload == firing) return kind.holds->ticks + 1;
  return std::max(0, kind.holds->ticks - (kind.gun->reload - reload));
}

std::optional<LiveBeam> beam_of(const State& state, const Rules& rules, int enemy) {
  const auto owner = state.enemies[enemy];
  const std::optional<Beam>& beam = rules.enemies[owner.kind].beam;
  if (!beam || owner.asleep > 0) return std::nullopt;
  const auto other = state.enemies.find(owner.link);
  const int until_lit = std::max(0, beam->off - owner.age % (beam->off + beam->on));
  if (!other || until_lit > beam->warning) return std::nullopt;
  return LiveBeam{enemy, *other, until_lit, beam->radius};
}

}  // namespace afterglow::drift
