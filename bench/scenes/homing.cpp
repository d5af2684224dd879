// Each shot of `swarm` finds the nearest enemy.
#include "afterglow/collide/circles.hpp"
#include "bench/scenes/swarm.hpp"

namespace afterglow::bench {

Report homing(const Options& options) {
  Swarm swarm{options};
  Scratch scratch{(1 << 20) + 16 * swarm.shots.position.size()};
  return swarm.run([&] {
    scratch.reset();
    return nearest(swarm.shots.position, swarm.enemies.position, scratch).front();
  });
}

}  // namespace afterglow::bench
