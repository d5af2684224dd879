// Paths for enemies to fly. Times are ticks, and speeds are units a tick.
#pragma once

#include <vector>

#include "afterglow/content/fields.hpp"
#include "afterglow/core/maths.hpp"
#include "afterglow/core/result.hpp"

namespace afterglow {

/// Places to fly through. After the last, a body flies straight on.
struct Route {
  std::vector<Vec2> points;  ///< It appears at the first.
  Within<float, 0.0F, 64.0F> speed = 2;
  Within<float, 0.0F, 64.0F> agility = 0.12F;  ///< The most that its velocity changes in a tick.
  Within<int, 0, 64> stop = 0;                 ///< The point that it waits at, counting from 0.
  Within<int, 0, 36'000> wait = 0;
  bool loops = false;  ///< Back to the second point, for ever.

  Result<> validate() const;
};

/// One body's progress along a route: plain data for a game's State.
struct Journey {
  Ref<Route> route;
  int leg = 1;  ///< The point that it is making for.
  int waited = 0;
  Vec2 shift;
  float side = 1;  ///< -1 mirrors the route.
};

/// A game's routes, and the line down the middle of its field that mirrors them.
struct Airspace {
  const Catalog<Route>& routes;
  Vec2 centre;
  bool sideways = false;  ///< The line is level, so a mirror swaps top and bottom.

  Vec2 point(const Journey& journey, int index) const;
  /// Whether it has nowhere left to go but on.
  bool is_adrift(const Journey& journey) const;
  /// Steers for one tick a body that is not adrift. True on the tick that ends a wait.
  bool follow(Journey& journey, Vec2 position, Vec2& velocity) const;
};

}  // namespace afterglow
