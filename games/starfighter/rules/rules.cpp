// What the types of the rules cannot say about them.
#include "games/starfighter/rules/rules.hpp"

namespace afterglow::starfighter {

Result<> ShipRules::validate() const {
  if (!field.contains(bounds.corner) || !field.contains(bounds.end()) || !bounds.contains(start)) {
    return failure("its bounds must be inside the field, and its start inside them");
  }
  return require(lives <= most_lives, "its lives are more than most_lives");
}

// Each piece of every shot may be swept against each piece of every enemy.
Result<> WeaponRules::validate() const {
  const auto is_simple = [](const HitShape& shape) { return piece_count({.shape = &shape}) <= 2; };
  return require(std::ranges::all_of(shapes.values, is_simple), "a shot has at most 2 pieces");
}

Result<> Gun::validate() const { return require(bool{pattern}, "needs a pattern"); }

Result<> Parts::validate() const {
  return require(enemy && (joint || joints == 0), "needs an enemy, and a joint if it has joints");
}

Result<> Brood::validate() const { return require(bool{enemy}, "needs an enemy"); }

Result<> Level::validate() const { return require(boss && patrol, "needs a boss and a patrol"); }

Result<> Rules::validate() const {
  if (bomb.start > bomb.most) return failure("the bombs at the start are more than the most");
  return require(!stages.empty(), "needs a stage");
}

}  // namespace afterglow::starfighter
