#pragma once

#include "afterglow/shell/game.hpp"
#include "games/starfighter/rules/queries.hpp"
#include "games/starfighter/view/assets.hpp"

namespace afterglow::starfighter {

/// The field, and the panel under it.
inline constexpr Rect picture{{0, 0}, {field.size.x, 270}};

namespace palette {
inline constexpr Colour text = rgb(0xe8f4ff);
inline constexpr Colour dim = rgb(0x8094c0);
inline constexpr Colour faint = rgb(0x28325c);
inline constexpr Colour panel = rgb(0x080a1c);
inline constexpr Colour gold = rgb(0xffc840);
inline constexpr Colour danger = rgb(0xff3c6c);
inline constexpr PerEnum<Gift, Colour> gifts{{rgb(0x58b4ff), rgb(0x78e060), rgb(0xc090ff)}};
}  // namespace palette

constexpr float seconds_of(int ticks) { return static_cast<float>(ticks) / ticks_per_second; }

/// What every part of the view draws from.
struct Scene {
  const State& state;
  const Rules& rules;
  const Frame& frame;
  DrawList& draw;
  float lowered = 0;  ///< How far down the fight is moved, to be clear of a menu.

  /// Seconds since the run began.
  float time() const { return seconds_of(state.tick) + frame.alpha / ticks_per_second; }
  /// Seconds since this act began.
  float act_time() const { return seconds_of(state.scroller.act_age); }
  float throb(float hertz) const { return afterglow::throb(time() * hertz); }
  /// Draws a part of the fight, which fades out where the title has its logo and its buttons.
  void actor(Sprite sprite, Vec2 at, Style style = {}) const;
};

struct Fonts {
  Font plain, bold;

  explicit Fonts(Atlas& atlas);
};

/// Every sheet, cut into frames.
struct Animations {
  Animation ship, flame, spark, pop, blast, fireball, fragment, logo;
  PerEnum<Round, Animation> shots;
  PerEnum<Slug, Animation> bullets;
  PerEnum<Gift, Animation> gifts;
  std::vector<Animation> sprites;  ///< As `Assets::sprites`.

  Animations(Atlas& atlas, const Assets& assets);
  const Animation& operator[](Ref<SpriteSheet> sheet) const { return sprites[sheet.index]; }
};

}  // namespace afterglow::starfighter
