#pragma once

#include "afterglow/shell/game.hpp"
#include "games/drift/rules/queries.hpp"
#include "games/drift/view/assets.hpp"

namespace afterglow::drift {

/// The interface's colours. Warm ones are kept for what can hurt.
namespace palette {
inline constexpr Colour ship = rgb(0x58e8ff);
inline constexpr Colour text = rgb(0xd8f4ff);
inline constexpr Colour dim = rgb(0x5a7ca8);
inline constexpr Colour faint = rgb(0x1c2c50);
inline constexpr Colour score = rgb(0xa0ffc8);
inline constexpr Colour overdrive = rgb(0xd2a0ff);
inline constexpr Colour danger = rgb(0xff4660);
inline constexpr PerEnum<Weapon, Colour> weapons{
    {rgb(0x58c8ff), rgb(0x40f0d0), rgb(0x9ca0ff), rgb(0x70f090)}};
inline constexpr PerEnum<Gift, Colour> gifts{{ship, ship, rgb(0x78ff96), overdrive}};
}  // namespace palette

inline constexpr Vec2 multiplier_place{134, 16};

/// Figures point up, and angle 0 points right.
constexpr float upright(float angle) { return angle + pi / 2; }

/// What every part of the view draws from.
struct Scene {
  const State& state;
  const Rules& rules;
  const Frame& frame;
  DrawList& draw;

  /// Seconds since the run began.
  float time() const { return (static_cast<float>(state.tick) + frame.alpha) / ticks_per_second; }
  /// Seconds since this act began.
  float act_time() const {
    return (static_cast<float>(state.campaign.act_age) + frame.alpha) / ticks_per_second;
  }
  float throb(float hertz) const { return afterglow::throb(time() * hertz); }

  /// Under a thumb, the ship is drawn where the thumb is now, and never trails it.
  Vec2 ship_place() const {
    const Ship& ship = state.ship;
    if (!frame.is_pointing() || frame.behind_menu) return frame.place(ship);
    return ship_bounds(rules).clamp(
        between_ticks(ship.position, ship.velocity - ship.dragged, frame.alpha) + frame.drag);
  }
};

struct Fonts {
  Font small, medium, large;

  explicit Fonts(Atlas& atlas)
      : small(atlas,
              {.size = 7.5F, .look = {.width = 1, .halo = 0.35F, .spread = 0.3F, .core = 0}}),
        medium(atlas,
               {.size = 12, .look = {.width = 1.4F, .halo = 0.6F, .spread = 0.45F, .core = 0}}),
        large(atlas, {.size = 23, .look = {.width = 2, .halo = 0.9F, .spread = 0.7F, .core = 0}}) {}
};

}  // namespace afterglow::drift
