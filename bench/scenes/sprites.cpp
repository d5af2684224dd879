// Many copies of one small glow, at fractional positions.
#include "bench/scenes/canvas.hpp"

namespace afterglow::bench {

Report sprites(const Options& options) { return Canvas{options, false}.run_crowd(plain_texture()); }

}  // namespace afterglow::bench
