#pragma once

#include "bench/scenes/sprites.hpp"
#include "bench/screen.hpp"

namespace afterglow::bench {

/// Draws the movers of `sprites.hpp`: add to the atlas, and then call `run`.
struct Canvas {
  Options options;
  Movers movers;
  Atlas atlas;
  DrawList list;

  Canvas(const Options& options, bool mixed)
      : options(options),
        movers(options, mixed),
        list(atlas, {frame_width, frame_height}, {.quads = options.n, .crowd_points = options.n}) {}

  Report run(auto paint) {
    atlas.bake({});
    Screen screen{options, frame_width, frame_height};
    Report report = measure(sprites_schedule(options), [&] {
      movers.move();
      list.clear();
      list.set_camera({.offset = Movers::to_middle});
      paint();
      screen.show(list);
    });
    report.check = options.submit ? movers.mean_y() : screen.mean_red();
    return report;
  }

  /// One picture at every place.
  Report run_crowd(Image texture) {
    const Sprite sprite = atlas.picture(std::move(texture));
    return run([&] { list.sprites(sprite, movers.places); });
  }

  /// One picture in every pose.
  Report run_poses(Image texture) {
    const Sprite sprite = atlas.picture(std::move(texture));
    return run([&] {
      for (int index = 0; index < options.n; ++index) {
        const Movers::Pose& pose = movers.poses[index];
        list.sprite(sprite, movers.places[index],
                    {.rotation = pose.angle, .scale = pose.scale, .tint = pose.tint});
      }
    });
  }
};

}  // namespace afterglow::bench
