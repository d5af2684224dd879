#pragma once

#include "games/drift/view/scene.hpp"

namespace afterglow::drift {

/// The words across the field: a sector's name, hints, the boss's warning and the ending.
void draw_banners(const Scene& scene, const Fonts& fonts);

}  // namespace afterglow::drift
