// Moving lines of ten glowing letters.
#include "bench/scenes/canvas.hpp"

namespace afterglow::bench {

Report text(const Options& options) {
  Canvas canvas{options, false};
  const Font font{canvas.atlas, {.size = 14}};
  return canvas.run([&] {
    for (const Vec2 place : std::span{canvas.movers.places}.first(options.n / 10)) {
      canvas.list.text(font, "SCORE:1234", place, {.align = Align::centre});
    }
  });
}

}  // namespace afterglow::bench
