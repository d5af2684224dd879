#include "bench/scenes/bricks.hpp"

namespace afterglow::bench {

Report bricks(const Options& options) { return play_bricks(options, true); }

}  // namespace afterglow::bench
