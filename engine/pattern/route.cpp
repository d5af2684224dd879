#include "afterglow/pattern/route.hpp"

namespace afterglow {
namespace {

/// The share of the way to a stop that is flown in a tick, once it is near.
constexpr float braking = 0.06F;
constexpr float at_stop = 6;

}  // namespace

Result<> Route::validate() const { return require(points.size() >= 2, "needs two points or more"); }

Vec2 Airspace::point(const Journey& journey, int index) const {
  const Vec2 place = routes[journey.route].points[index] + journey.shift;
  const Vec2 mirrored = centre + (place - centre) * journey.side;
  return sideways ? Vec2{place.x, mirrored.y} : Vec2{mirrored.x, place.y};
}

bool Airspace::is_adrift(const Journey& journey) const {
  return !journey.route || journey.leg >= std::ssize(routes[journey.route].points);
}

bool Airspace::follow(Journey& journey, Vec2 position, Vec2& velocity) const {
  const Route& route = routes[journey.route];
  const Vec2 ahead = point(journey, journey.leg) - position;
  const float way = length(ahead);
  const bool stops = journey.leg == route.stop && route.wait > 0;
  if (stops) {
    velocity += limited(limited(ahead * braking, route.speed) - velocity, route.speed);
    if (way > at_stop && journey.waited == 0) return false;
    if (++journey.waited < route.wait) return false;
    journey.waited = 0;
  } else {
    velocity += limited(normalised(ahead) * route.speed - velocity, route.agility);
    // It turns for the next point early, the earlier the wider its turning circle.
    const float turning_room = square(route.speed) * 0.7F;
    if (way > at_stop && way * route.agility > turning_room) return false;
  }
  if (++journey.leg == std::ssize(route.points) && route.loops) journey.leg = 1;
  return stops;
}

}  // namespace afterglow
