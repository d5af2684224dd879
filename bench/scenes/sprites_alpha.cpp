// `sprites`, with a picture that covers what is behind it.
#include "bench/scenes/canvas.hpp"

namespace afterglow::bench {

Report sprites_alpha(const Options& options) {
  Image texture = plain_texture();
  for (Pixel& pixel : texture.pixels) pixel.alpha = pixel.blue;
  return Canvas{options, false}.run_crowd(std::move(texture));
}

}  // namespace afterglow::bench
