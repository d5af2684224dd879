#include "bench/scenes/swarm.hpp"

#include "afterglow/collide/circles.hpp"

namespace afterglow::bench {

Report swarm(const Options& options) {
  Swarm swarm{options};
  Scratch scratch{(1 << 20) + 128 * swarm.shots.position.size()};
  const auto circles = [](const Swarm::Crowd& crowd) {
    return Circles{.position = crowd.position, .velocity = crowd.velocity, .radius = crowd.radius};
  };
  return swarm.run([&] {
    scratch.reset();
    return first_hits(circles(swarm.shots), circles(swarm.enemies), scratch).size();
  });
}

}  // namespace afterglow::bench
