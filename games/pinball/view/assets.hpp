// Pinball's pictures and sound, bound from content/assets.
#pragma once

#include "afterglow/audio/mixer.hpp"
#include "afterglow/draw/figure.hpp"
#include "games/pinball/rules/state.hpp"

namespace afterglow::pinball {

/// How a table is dressed. Whatever a ball can touch is drawn from the table itself.
struct Theme {
  std::array<Colour, 6> floor;    ///< From the top to the bottom, under the art.
  std::array<Colour, 3> plastic;  ///< The same, for the islands and the slingshots.
  std::array<Colour, 2> ramps;
  Colour ink;  ///< Of outlines.
  Colour cabinet, rubber, bumper, drop_target, target;
  Colour arrow;  ///< Of one that calls for a mission. It should stand out from the floor.
  Colour dots;   ///< Of the display.
  Figure playfield, plastics;
  Ref<Song> song;

  Result<> validate() const {
    const auto fits = [](const Figure& art) {
      return art.strokes.empty() || art.size == field.size.y;
    };
    if (!fits(playfield) || !fits(plastics)) {
      return failure("its SVGs are drawn a unit to a pixel, and need viewBox=\"0 0 260 432\"");
    }
    return require(bool{song}, "needs a song");
  }
};

struct Assets {
  Catalog<Theme> themes;
  Catalog<Song> songs;
  PerEnum<Happening, SoundEffect> sounds;
  /// That of a player's table, which is bound only so that a wrong name is an error.
  Ref<Theme> theme;

  /// The first, if the table names none or, as in a replay, one that is not here.
  const Theme& theme_of(const Table& table) const {
    return themes.entries[std::max(themes.find(table.theme).index, 0)];
  }
  Result<> validate() const { return require(themes.size() > 0, "needs a theme"); }
};

}  // namespace afterglow::pinball
