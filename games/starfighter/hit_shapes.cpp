#include "games/starfighter/hit_shapes.hpp"

#include "games/starfighter/rules/queries.hpp"

namespace afterglow::starfighter {
namespace {

void outline(const Body& body, Inspection& inspection) {
  for (int index = 0; index < piece_count(body); ++index) {
    const Piece piece = piece_of(body, index, body.position);
    if (piece.corners.size() == 1) {
      inspection.circle(piece.corners[0], piece.radius);
    } else {
      inspection.polygon(piece.corners);
    }
  }
}

}  // namespace

void outline_bodies(const State& state, const Rules& rules, Inspection& inspection) {
  if (state.ship.is_flying()) outline(ship_body(state, rules), inspection);
  for (int index = 0; index < state.enemies.size(); ++index) {
    outline(enemy_body(state, rules, index), inspection);
  }
  for (int index = 0; index < state.bullets.size(); ++index) {
    outline(bullet_body(state, rules, index), inspection);
  }
  for (const auto shot : state.shots) {
    outline({.shape = &rules.weapon.shapes[shot.round], .position = shot.position}, inspection);
  }
  for (const auto pickup : state.pickups) inspection.circle(pickup.position, rules.ship.reach);
}

}  // namespace afterglow::starfighter
