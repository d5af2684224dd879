// `swarm`, in a square a sixteenth as wide: nearly every shot hits several enemies.
#include "bench/scenes/first_hits.hpp"

namespace afterglow::bench {

Report swarm_packed(const Options& options) {
  Swarm swarm{options, 256};
  return run_first_hits(swarm);
}

}  // namespace afterglow::bench
