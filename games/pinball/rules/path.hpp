// Paths with rounded corners, as lines and arcs that meet smoothly.
#pragma once

#include "afterglow/physics/shape.hpp"
#include "games/pinball/rules/plan.hpp"

namespace afterglow::pinball {

/// `offset` moves it to the right of the way that it runs.
std::vector<physics::Shape> trace(const Path& path, float thickness, float offset = 0);

/// The same, as points close enough together to draw by.
std::vector<Vec2> flatten(const Path& path);

/// Left for right, and from its other end, so that a gate keeps its sense.
Path mirrored(Path path, float middle);

}  // namespace afterglow::pinball
