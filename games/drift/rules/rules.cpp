// What the types of the rules cannot say about them.
#include "games/drift/rules/rules.hpp"

namespace afterglow::drift {

Result<> Parts::validate() const { return require(bool{enemy}, "needs an enemy"); }

Result<> Brood::validate() const { return require(bool{enemy}, "needs an enemy"); }

Result<> EnemyKind::validate() const {
  if (gun && !gun->pattern) return failure("its gun needs a pattern");
  if (summons && summons->formations.empty()) return failure("its summons need formations");
  return require(gun || !(holds || opens_to_fire), "holds and opens_to_fire need a gun");
}

Result<> Wave::validate() const { return require(bool{formation}, "needs a formation"); }

Result<> Sector::validate() const { return require(bool{boss[0]}, "needs a boss"); }

Result<> Rules::validate() const {
  const Vec2 room = field.size / 2 - ship.margin;
  if (std::min(ship.margin.x, ship.margin.y) < 0 || std::min(room.x, room.y) < 16) {
    return failure("the ship's margin must leave it room in the field");
  }
  if (ship.hull > ship.most_hull) return failure("the ship's hull is more than most_hull");
  if (bomb.start > bomb.most) return failure("the bombs at the start are more than the most");
  return require(!sectors.empty(), "needs a sector");
}

}  // namespace afterglow::drift
