// Larger glows, each with its own tint, scale and changing rotation.
#include "bench/scenes/sprites.hpp"

#include "bench/screen.hpp"

namespace afterglow::bench {

Report sprites_mixed(const Options& options) {
  Atlas atlas;
  const Sprite glow = atlas.picture(lopsided_texture());
  atlas.bake({});
  DrawList list{atlas, {frame_width, frame_height}, {.quads = options.n}};
  Screen screen{options, frame_width, frame_height};
  Movers movers{options, true};

  Report report = measure(sprites_schedule(options), [&] {
    movers.move();
    list.clear();
    list.set_camera({.offset = Movers::to_middle});
    for (int index = 0; index < options.n; ++index) {
      const Movers::Pose& pose = movers.poses[index];
      list.sprite(glow, movers.places[index],
                  {.rotation = pose.angle, .scale = pose.scale, .tint = pose.tint});
    }
    screen.show(list);
  });
  report.check = options.submit ? movers.mean_y() : screen.mean_red();
  return report;
}

}  // namespace afterglow::bench
