// The words across the field: a stage's name, hints, the warning, the tally and the ending.
#pragma once

#include "games/starfighter/view/scene.hpp"

namespace afterglow::starfighter {

void draw_banners(const Scene& scene, const Fonts& fonts);

}  // namespace afterglow::starfighter
