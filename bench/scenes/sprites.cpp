// Many copies of one small glow, at fractional positions.
#include "bench/scenes/sprites.hpp"

#include "bench/screen.hpp"

namespace afterglow::bench {

Report sprites(const Options& options) {
  Atlas atlas;
  const Sprite glow = atlas.picture(plain_texture());
  atlas.bake({});
  DrawList list{
      atlas, {frame_width, frame_height}, {.quads = options.n, .crowd_points = options.n}};
  Screen screen{options, frame_width, frame_height};
  Movers movers{options, false};

  Report report = measure(sprites_schedule(options), [&] {
    movers.move();
    list.clear();
    list.set_camera({.offset = Movers::to_middle});
    list.sprites(glow, movers.places);
    screen.show(list);
  });
  report.check = options.submit ? movers.mean_y() : screen.mean_red();
  return report;
}

}  // namespace afterglow::bench
