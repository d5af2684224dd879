// Fast shots each find their earliest hit among slow enemies.
#include "bench/scenes/first_hits.hpp"

namespace afterglow::bench {

Report swarm(const Options& options) {
  Swarm swarm{options};
  return run_first_hits(swarm);
}

}  // namespace afterglow::bench
