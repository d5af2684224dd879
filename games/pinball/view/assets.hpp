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
  Colour dots;  ///< Of the display.
  Figure playfield, plastics;
  Ref<Song> song;

  Result<> validate() const { return require(bool{song}, "needs a song"); }
};

struct Assets {
  Catalog<Theme> themes;
  Catalog<Song> songs;
  PerEnum<Happening, SoundEffect> sounds;

  /// A table that names no theme of these has the first.
  const Theme& theme_of(const Table& table) const {
    return themes.entries[std::max(themes.find(table.theme).index, 0)];
  }
  Result<> validate() const { return require(themes.size() > 0, "needs a theme"); }
};

}  // namespace afterglow::pinball
