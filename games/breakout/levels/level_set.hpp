// Files of levels, in our own format or LBreakout's; docs/breakout.md describes both. Rules, and so
// replays, hold a file's text: what a file that loads today means must never change.
#pragma once

#include "afterglow/content/binder.hpp"
#include "games/breakout/levels/level.hpp"
#include "games/breakout/levels/lines.hpp"

namespace afterglow::breakout {

struct LevelSet {
  static constexpr int most_levels = 2000;
  static constexpr std::size_t most_bytes = 4 << 20;

  std::vector<Level> levels;

  /// From the text of one file, or from a folder of them in the order of their names.
  void read(Binder& binder, const Node& node);
};

/// Whether a file is meant as a set of levels, sound or not.
bool is_level_set(std::string_view text);

// Each adds the next level. A failure is about the line that was read last.
Result<> read_own_level(Lines& lines, std::vector<Level>& levels);
Result<> read_lbreakout_level(Lines& lines, std::vector<Level>& levels);

}  // namespace afterglow::breakout
