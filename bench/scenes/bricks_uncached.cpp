#include "bench/scenes/bricks.hpp"

namespace afterglow::bench {

Report bricks_uncached(const Options& options) { return play_bricks(options, false); }

}  // namespace afterglow::bench
