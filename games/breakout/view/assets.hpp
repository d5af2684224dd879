// Breakout's colours, icons and sound, bound from content/assets.
#pragma once

#include "afterglow/audio/mixer.hpp"
#include "games/breakout/rules/rules.hpp"

namespace afterglow::breakout {

enum class Cue : std::uint8_t {
  // clang-format off
  count, serve, wall, paddle, stick, clang, crack, brick, blast, sprout, heal, coin, bonus, penalty,
  life, shot, ball_lost, life_lost, recall, lightning, cleared,
  // clang-format on
};

struct BonusLook {
  std::string name;
  Colour colour;
  std::string icon;  ///< Rows of `#` and `.`, parted by spaces.
  std::string tag;   ///< Three letters at most, for one with no icon.
};

/// Specks that drift across the scenery.
struct Weather {
  Within<int, 0, 200> count;
  Colour colour;
  Vec2 velocity;
  Vec2 size{1, 1};
  float sway = 0;
  Share twinkle;
};

struct ThemeLook {
  std::array<Colour, 4> sky;   ///< From the top down.
  std::array<Colour, 3> land;  ///< From far to near.
  Colour light;
  Colour rail;
  Weather weather;
  Ref<Song> song;
};

struct Assets {
  PerEnum<Bonus, BonusLook> bonuses;
  PerEnum<Theme, ThemeLook> themes;
  PerEnum<Cue, SoundEffect> sounds;
  Catalog<Song> songs;
};

}  // namespace afterglow::breakout
