// `sprites-mixed`, with glows that are 4 pixels across.
#include "bench/scenes/canvas.hpp"

namespace afterglow::bench {

Report sprites_tiny(const Options& options) {
  return Canvas{options, true}.run_poses(lopsided_texture(4));
}

}  // namespace afterglow::bench
