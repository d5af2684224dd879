// `sprites-mixed` with SDL, as one batch of geometry on llvmpipe.
#include "bench/peers/sdl.hpp"

namespace afterglow::bench {

Report sprites_mixed_sdl(const Options& options) {
  SDL_setenv_unsafe("LIBGL_ALWAYS_SOFTWARE", "1", 1);
  SdlCanvas canvas{true, lopsided_texture(32)};
  Movers movers{options, true};
  std::vector<Vec2> corners(movers.places.size() * 4);
  std::vector<SDL_FColor> colours;
  for (const Movers::Pose& pose : movers.poses) {
    colours.insert(colours.end(), 4, {pose.tint.red, pose.tint.green, pose.tint.blue, 1});
  }

  Report report = measure(sprites_schedule(options), [&] {
    movers.move();
    Vec2* corner = corners.data();
    for (int index = 0; index < options.n; ++index) {
      const Vec2 middle = movers.places[index] + Movers::to_middle;
      const Vec2 turn = heading(movers.poses[index].angle) * movers.poses[index].scale;
      for (const Vec2 offset : {Vec2{-16, -16}, {16, -16}, {16, 16}, {-16, 16}}) {
        *corner++ = middle + rotated(offset, turn);
      }
    }
    canvas.draw_quads(corners, colours, options.submit);
  });
  report.check = options.submit ? movers.mean_y() : canvas.mean_red();
  return report;
}

}  // namespace afterglow::bench
