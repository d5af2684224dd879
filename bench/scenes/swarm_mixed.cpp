// `swarm`, with enemies whose radii run from 1 to 256. Twice the radius is a quarter as common.
#include "bench/scenes/first_hits.hpp"

namespace afterglow::bench {

Report swarm_mixed(const Options& options) {
  Swarm swarm{options};
  Generator random{~options.seed};
  std::vector<float> radii(swarm.enemies.position.size());
  for (float& radius : radii) radius = std::min(256.0F, 4 / std::sqrt(random.next()) - 3);
  return run_first_hits(swarm, radii);
}

}  // namespace afterglow::bench
