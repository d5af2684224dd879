// `sprites-mixed`, with glows that are 256 pixels across.
#include "bench/scenes/canvas.hpp"

namespace afterglow::bench {

Report sprites_large(const Options& options) {
  return Canvas{options, true}.run_poses(lopsided_texture(256));
}

}  // namespace afterglow::bench
