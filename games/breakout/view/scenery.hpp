#pragma once

#include "games/breakout/view/scene.hpp"

namespace afterglow::breakout {

/// The picture behind the bricks, as large as `stage_area`.
Image paint_scenery(Theme theme, const ThemeLook& look);

}  // namespace afterglow::breakout
