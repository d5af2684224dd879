// What the parts of the view share.
#pragma once

#include <ranges>

#include "afterglow/draw/pixel_font.hpp"
#include "afterglow/shell/game.hpp"
#include "games/breakout/rules/state.hpp"
#include "games/breakout/view/assets.hpp"

namespace afterglow::breakout {

inline constexpr Colour night = rgb(0x0b0a1a);
inline constexpr Colour gold = rgb(0xffcc4d);
inline constexpr Colour ice = rgb(0x8ee8ff);
inline constexpr Colour danger = rgb(0xff5a64);
inline constexpr Colour pale = rgb(0xaab0d8);

/// All that is seen of the court, down to the deck that hides the pit.
inline constexpr Rect stage_area{court.corner, {court.size.x, pit - 4 - court.corner.y}};

// Light is warm and shade is cool, as a painter would have them.
constexpr Colour lit(Colour colour, float share) { return mix(colour, rgb(0xfffbe8), share); }
constexpr Colour shaded(Colour colour, float share) { return mix(colour, rgb(0x160c30), share); }

/// A bomb looks the same in every level.
constexpr Colour colour_of(const Brick& brick) {
  if (brick.kind == Kind::explosive) return rgb(0x2e2c38);
  return rgb(brick.colour[0] << 16 | brick.colour[1] << 8 | brick.colour[2]);
}

/// From `first` up to `end`, which is left out.
inline auto strides(float first, float end, float stride = 1) {
  const int count = std::max(0, static_cast<int>(std::ceil((end - first) / stride)));
  return std::views::transform(std::views::iota(0, count),
                               [=](int index) { return first + index * stride; });
}

struct Fonts {
  using Face = PixelFontOptions::Face;

  explicit Fonts(Atlas& atlas)
      : small(pixel_font(atlas, {.face = Face::small, .outline = true})),
        plain(pixel_font(atlas, {.outline = true})),
        bold(pixel_font(atlas, {.face = Face::bold, .outline = true, .shaded = true})),
        bare(pixel_font(atlas, {.face = Face::bold})) {}

  Font small, plain, bold, bare;
};

struct Scene {
  const State& state;
  const Rules& rules;
  const Frame& frame;
  DrawList& draw;
  float clock = 0;  ///< Seconds, for what sways and twinkles.

  const Level& level() const { return rules.level(state.level); }
  /// Where to draw what has just moved at so many pixels a second.
  Vec2 placed(Vec2 at, Vec2 velocity) const {
    return between_ticks(at, velocity * tick_seconds, frame.alpha);
  }
  Vec2 placed(const Ball& ball) const {
    return placed(ball.body.position,
                  ball.body.held ? Vec2{state.paddle.velocity, 0} : ball.body.velocity);
  }
  /// Between 0 and 1, so many times a second.
  float pulse(float rate, float phase = 0) const { return throb(clock * rate + phase); }
};

}  // namespace afterglow::breakout
