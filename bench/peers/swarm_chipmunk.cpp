// Chipmunk's spatial hash alone, with no space, bodies or solver: the least of it that does the
// job.
#include <chipmunk/chipmunk.h>

#include <memory>

#include "bench/peers/sweep.hpp"

namespace afterglow::bench {
namespace {

cpBB box_of(void* body) {
  const auto [left, top, right, bottom] = static_cast<Body*>(body)->box();
  return cpBBNew(left, top, right, bottom);
}

cpCollisionID sweep_pair(void* shot, void* enemy, cpCollisionID id, void* /*unused*/) {
  static_cast<Body*>(shot)->sweep_against(*static_cast<Body*>(enemy));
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
