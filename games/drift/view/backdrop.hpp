// All that is behind the fight: haze, stars, the sector's props and the grid.
#pragma once

#include "games/drift/view/scene.hpp"

namespace afterglow::drift {

class Backdrop {
 public:
  Backdrop(const Assets& assets, Studio& studio);

  void draw(const Scene& scene);
  void reset() { travel_ = 0; }

 private:
  void draw_sky(const Scene& scene, const SectorLook& look) const;
  void draw_stars(const Scene& scene, float warp) const;
  void draw_props(const Scene& scene, const SectorLook& look, float opacity) const;
  void draw_grid(const Scene& scene) const;

  const Assets& assets_;
  Layer sky_;
  Sprite haze_;
  Sprite star_;
  Pen pen_;
  float travel_ = 0;  ///< Seconds of cruising that the ship has flown.
};

}  // namespace afterglow::drift
