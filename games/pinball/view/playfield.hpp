// The parts of a table that never move, painted once.
#pragma once

#include "afterglow/draw/image.hpp"
#include "games/pinball/view/assets.hpp"

namespace afterglow::pinball {

/// All that is under a ball on the playfield, or beside it.
Image paint_floor(const Table& table, const Theme& theme);

}  // namespace afterglow::pinball
