#pragma once

#include "afterglow/collide/circles.hpp"
#include "bench/scenes/swarm.hpp"

namespace afterglow::bench {

/// The engine's side of `swarm`. With `radii`, each enemy has its own.
inline Report run_first_hits(Swarm& swarm, std::span<const float> radii = {}) {
  const Swarm::Crowd& shots = swarm.shots;
  const Swarm::Crowd& enemies = swarm.enemies;
  Scratch scratch{(1 << 20) + 128 * shots.position.size()};
  return swarm.run([&] {
    scratch.reset();
    return first_hits({shots.position, shots.velocity, {}, shots.radius},
                      {enemies.position, enemies.velocity, radii, enemies.radius}, scratch)
        .size();
  });
}

}  // namespace afterglow::bench
