// Waves of enemies as data. `Kind` is the game's own description of an enemy.
#pragma once

#include "afterglow/content/at_most.hpp"
#include "afterglow/core/pool.hpp"
#include "afterglow/core/random.hpp"
#include "afterglow/pattern/route.hpp"

namespace afterglow {

/// Routes are written for the left side, as the player's pilot sees it; the right is their mirror.
enum class Side : std::uint8_t { left, right, both };

/// Enemies of one kind on one route.
template <class Kind>
struct Squad {
  Ref<Kind> enemy;
  Ref<Route> route;
  Within<int, 0, 64> count = 1;
  Within<int, 0, 36'000> delay = 0;
  Within<int, 0, 36'000> gap = 0;  ///< Ticks between one member and the next.
  Vec2 at;                         ///< Moves the route.
  Vec2 step;                       ///< Moves it further for each member.
  Within<float, 0.0F, 1000.0F> scatter = 0;
  Side side = Side::left;
  bool linked = false;  ///< Each is tied to the one before it, if they appear together.

  Result<> validate() const { return require(enemy && route, "needs an enemy and a route"); }
};

template <class Kind>
struct Formation {
  AtMost<std::vector<Squad<Kind>>, 64> squads;
  Within<int, 1, 36'000> ticks = 360;    ///< How long the next wave may be kept waiting.
  Within<int, 0, 10'000'000> bonus = 0;  ///< For letting none escape.
};

/// A member of a squad that is due on the field.
template <class Kind>
struct Arrival {
  Ref<Kind> kind;
  Vec2 position;
  Vec2 velocity;
  Journey journey;
  Id link;
};

/// The roll call of a formation in play: plain data for a game's State.
struct Muster {
  float side = 1;  ///< -1 mirrors the whole formation.
  int age = 0;
  int alive = 0;
  bool all_out = false;
  bool spoiled = false;

  bool is_over() const { return all_out && alive == 0; }

  /// A member has gone, dead or alive. True if it was the last, and none escaped.
  bool leave(bool killed) {
    spoiled |= !killed;
    --alive;
    return is_over() && !spoiled;
  }

  /// Runs one tick. `spawn(arrival)` brings a member on, and returns its Id.
  template <class Kind>
  void deploy(const Formation<Kind>& formation, const Airspace& airspace, Random& random,
              auto spawn) {
    if (all_out) return;
    all_out = true;
    for (const Squad<Kind>& squad : formation.squads) {
      for (const Side wing : {Side::left, Side::right}) {
        if (squad.side != wing && squad.side != Side::both) continue;
        deploy_wing(squad, wing == Side::left ? side : -side, airspace, random, spawn);
      }
      if (squad.delay + (squad.count - 1) * squad.gap > age) all_out = false;
    }
    ++age;
  }

 private:
  template <class Kind>
  void deploy_wing(const Squad<Kind>& squad, float wing, const Airspace& airspace, Random& random,
                   auto& spawn) {
    Id previous;
    for (int member = 0; member < squad.count; ++member) {
      if (squad.delay + member * squad.gap != age) continue;
      Journey journey{.route = squad.route,
                      .shift = squad.at + squad.step * static_cast<float>(member),
                      .side = wing};
      float& across = airspace.sideways ? journey.shift.y : journey.shift.x;
      across += random.between(-squad.scatter, squad.scatter);
      const Vec2 start = airspace.point(journey, 0);
      const Vec2 course = normalised(airspace.point(journey, 1) - start);
      previous = spawn(Arrival<Kind>{.kind = squad.enemy,
                                     .position = start,
                                     .velocity = course * airspace.routes[squad.route].speed,
                                     .journey = journey,
                                     .link = squad.linked ? previous : Id{}});
      if (previous) ++alive;
    }
  }
};

}  // namespace afterglow
