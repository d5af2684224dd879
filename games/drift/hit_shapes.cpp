#include "games/drift/hit_shapes.hpp"

#include "games/drift/rules/queries.hpp"

namespace afterglow::drift {

void outline_ship_and_beams(const State& state, const Rules& rules, Inspection& inspection) {
  inspection.circle(state.ship.position, rules.ship.core);
  inspection.circle(state.ship.position, rules.ship.graze);
  for (int enemy = 0; enemy < state.enemies.size(); ++enemy) {
    const std::optional<LiveBeam> beam = beam_of(state, rules, enemy);
    if (!beam || beam->until_lit > 0) continue;
    const Vec2 from = state.enemies[beam->from].position;
    const Vec2 to = state.enemies[beam->to].position;
    const Vec2 side = perpendicular(normalised(to - from)) * beam->radius;
    inspection.polygon(std::array{from + side, to + side, to - side, from - side});
  }
}

}  // namespace afterglow::drift
