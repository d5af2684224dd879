// All that scrolls by and cannot be touched: the nebula, the stars, planets and rows of scenery.
#pragma once

#include "games/starfighter/view/scene.hpp"

namespace afterglow::starfighter {

class Backdrop {
 public:
  Backdrop(const Assets& assets, const Animations& animations, Atlas& atlas);

  void draw_behind(const Scene& scene) const;
  void draw_in_front(const Scene& scene) const { draw_strips(scene, true); }

 private:
  struct Sky {
    const StageLook* look = nullptr;
    Sprite nebula;
    std::vector<Sprite> globes;
  };

  const Sky& sky_of(const Scene& scene) const;
  void draw_strips(const Scene& scene, bool in_front) const;

  const Animations& animations_;
  std::vector<Sky> skies_;
};

}  // namespace afterglow::starfighter
