// Cached layers as large as the frame, each of 500 glows, which scroll and never change.
#include "bench/scenes/canvas.hpp"

namespace afterglow::bench {

Report layers(const Options& options) {
  Canvas canvas{{.n = 500, .seed = options.seed, .submit = options.submit}, false};
  const Sprite glow = canvas.atlas.picture(lopsided_texture(64));
  std::vector<Layer> layers(options.n);
  for (Layer& layer : layers) layer = canvas.list.add_layer({.size = canvas.list.size()});
  float frame = 0;
  return canvas.run([&] {
    canvas.list.set_camera({.offset = {0, ++frame}});
    for (const Layer layer : layers) {
      canvas.list.layer(layer, 0, [&] { canvas.list.sprites(glow, canvas.movers.places); });
    }
  });
}

}  // namespace afterglow::bench
