// Chipmunk's spatial hash alone, with no space, bodies or solver: the least of it that does the
// job.
#include <chipmunk/chipmunk.h>

#include <memory>

#include "afterglow/collide/circles.hpp"
#include "bench/scenes/swarm.hpp"

namespace afterglow::bench {
namespace {

struct Body {
  const Swarm::Crowd* crowd;
  std::size_t index;
  float earliest = INFINITY;

  Circle circle() const { return {crowd->position[index], crowd->velocity[index], crowd->radius}; }
};

cpBB box_of(void* body) {
  const auto [from, move, radius] = static_cast<Body*>(body)->circle();
  const Vec2 to = from + move;
  return cpBBNew(std::min(from.x, to.x) - radius, std::min(from.y, to.y) - radius,
                 std::max(from.x, to.x) + radius, std::max(from.y, to.y) + radius);
}

/// Chipmunk cannot sweep one moving circle against another, so this is the usual quadratic.
cpCollisionID sweep_pair(void* shot_body, void* enemy_body, cpCollisionID id, void* /*unused*/) {
  Body& shot = *static_cast<Body*>(shot_body);
  const Circle a = shot.circle();
  const Circle b = static_cast<Body*>(enemy_body)->circle();
  const cpVect gap = cpv(b.position.x - a.position.x, b.position.y - a.position.y);
  const cpVect motion = cpv(a.velocity.x - b.velocity.x, a.velocity.y - b.velocity.y);
  const double clearance = cpvlengthsq(gap) - square(a.radius + b.radius);
  const double closing = cpvdot(gap, motion);
  const double discriminant = closing * closing - cpvlengthsq(motion) * clearance;
  if (clearance <= 0) {
    shot.earliest = 0;
  } else if (discriminant >= 0 && closing > 0) {
    const double time = (closing - std::sqrt(discriminant)) / cpvlengthsq(motion);
    if (time <= 1) shot.earliest = std::min(shot.earliest, static_cast<float>(time));
  }
  return id;
}

}  // namespace

Report swarm_chipmunk(const Options& options) {
  constexpr double cell = 64;
  Swarm swarm{options};
  std::vector<Body> enemies(swarm.enemies.position.size());
  const std::unique_ptr<cpSpatialIndex, decltype(&cpSpatialIndexFree)> hash{
      cpSpaceHashNew(cell, 10 * static_cast<int>(enemies.size()), box_of, nullptr),
      cpSpatialIndexFree};
  for (std::size_t index = 0; index < enemies.size(); ++index) {
    enemies[index] = {&swarm.enemies, index};
    cpSpatialIndexInsert(hash.get(), &enemies[index], index);
  }
  return swarm.run([&] {
    cpSpatialIndexReindex(hash.get());
    int hits = 0;
    for (std::size_t index = 0; index < swarm.shots.position.size(); ++index) {
      Body shot{&swarm.shots, index};
      cpSpatialIndexQuery(hash.get(), &shot, box_of(&shot), sweep_pair, nullptr);
      hits += shot.earliest <= 1;
    }
    return hits;
  });
}

}  // namespace afterglow::bench
