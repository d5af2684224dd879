#include "afterglow/collide/circles.hpp"
#include "games/drift/rules/steps.hpp"

namespace afterglow::drift {
namespace {

constexpr float sway_rate = 0.025F;
constexpr float edge = 16;

bool raise(int& count, int most) {
  if (count >= most) return false;
  ++count;
  return true;
}

/// Says whether the ship was the better for it.
bool apply(World world, Gift gift, int age) {
  auto& [state, rules, work] = world;
  Ship& ship = state.ship;
  switch (gift) {
    case Gift::weapon: {
      const Weapon before = std::exchange(ship.weapon, offered_weapon(rules, age));
      return raise(ship.level, weapon_levels) || before != ship.weapon;
    }
    case Gift::wingman: return raise(ship.wingmen, most_wingmen);
    case Gift::hull: return raise(ship.hull, rules.ship.most_hull);
    case Gift::bomb: return raise(ship.bombs, rules.bomb.most);
  }
  return false;
}

}  // namespace

void drop_capsule(World world, Gift gift) {
  Random& random = world.state.random;
  const float x = random.between(field.size.x * 0.3F, field.size.x * 0.7F);
  // Its age sets where it is in its sway and in its round of the weapons.
  const int age = random.below(enum_count<Weapon>) * world.rules.capsules.weapon_ticks;
  world.state.capsules.spawn({.position = {x, -edge}, .gift = gift, .age = age});
}

void move_capsules(World world) {
  auto& [state, rules, work] = world;
  const Ship& ship = state.ship;
  state.capsules.remove_if([&](auto capsule) {
    const float sway = cosine(static_cast<float>(++capsule.age) * sway_rate) * sway_rate;
    capsule.velocity = {sway * rules.capsules.sway, rules.capsules.speed};
    const bool caught =
        ship.hull > 0 && sweep({ship.position - ship.velocity, ship.velocity, rules.ship.reach},
                               {capsule.position, capsule.velocity, 0});
    capsule.position += capsule.velocity;
    if (caught) {
      const int points =
          apply(world, capsule.gift, capsule.age) ? 0 : award(world, rules.score.capsule);
      work.emit(
          Happening::collected,
          {.at = capsule.position, .subject = static_cast<int>(capsule.gift), .value = points});
    }
    return caught || capsule.position.y > field.size.y + edge;
  });
}

}  // namespace afterglow::drift
