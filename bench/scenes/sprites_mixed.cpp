// Larger glows, each with its own tint, scale and changing rotation.
#include "bench/scenes/canvas.hpp"

namespace afterglow::bench {

Report sprites_mixed(const Options& options) {
  return Canvas{options, true}.run_poses(lopsided_texture(32));
}

}  // namespace afterglow::bench
