// `sprites` with SDL: blits to whole pixels in software, or one batch of geometry on GL.
#include "bench/peers/sdl.hpp"

namespace afterglow::bench {

Report sprites_sdl(const Options& options) {
  SdlCanvas canvas{options.submit, plain_texture()};
  Movers movers{options, false};
  std::vector<Vec2> corners(movers.places.size() * 4);
  const std::vector<SDL_FColor> colours{{1, 1, 1, 1}};

  const auto blit = [&] {
    SDL_RenderClear(canvas.renderer);
    for (const Vec2 place : movers.places) {
      const SDL_FRect area{place.x + 0.5F, place.y + 0.5F, 16, 16};
      SDL_RenderTexture(canvas.renderer, canvas.texture, nullptr, &area);
    }
    SDL_FlushRenderer(canvas.renderer);
  };
  const auto batch = [&] {
    Vec2* corner = corners.data();
    for (const Vec2 place : movers.places) {
      for (const Vec2 offset : {Vec2{0, 0}, {16, 0}, {16, 16}, {0, 16}}) *corner++ = place + offset;
    }
    canvas.draw_quads(corners, colours, true);
  };
  Report report = measure(sprites_schedule(options), [&] {
    movers.move();
    options.submit ? batch() : blit();
  });
  report.check = options.submit ? movers.mean_y() : canvas.mean_red();
  return report;
}

}  // namespace afterglow::bench
