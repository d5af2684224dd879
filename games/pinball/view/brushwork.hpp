// How things on a table are painted: bevelled, lit from the top left, and with a shadow.
#pragma once

#include "afterglow/draw/figure.hpp"
#include "afterglow/draw/paint.hpp"
#include "afterglow/physics/shape.hpp"
#include "games/pinball/rules/plan.hpp"
#include "games/pinball/view/lettering.hpp"

namespace afterglow::pinball {

inline constexpr Colour steel = rgb(0xa8b4c8);
inline constexpr Colour ivory = rgb(0xf4ecd8);
inline constexpr Colour bulb = rgb(0xffe0a0);
inline constexpr Colour shadow = black.faded(0.38F);

constexpr Colour lighter(Colour colour, float share) { return mix(colour, white, share); }
constexpr Colour darker(Colour colour, float share) { return mix(colour, rgb(0x080418), share); }
constexpr Vec2 centre_of(int x, int y) { return {x + 0.5F, y + 0.5F}; }

/// Clear, and as large as the playfield.
Painter blank_field();

/// The colour of a raised shape at a point that is `gap` from its edge.
Colour bevelled(Colour colour, physics::Gap gap);
void paint_raised(Painter& painter, const physics::Shape& shape, Colour colour);
/// With its fills, in the frame of the playfield.
void paint_figure(Painter& painter, const Figure& figure);
void paint_text(Painter& painter, std::string_view text, Vec2 centre, Colour colour);

}  // namespace afterglow::pinball
