// Everything that the project parses itself, as functions that must survive any bytes.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "afterglow/shell/cartridge.hpp"

namespace afterglow::fuzz {

/// A toy's tick may be a thousand times a game's.
inline constexpr int played_toy_ticks = 10;

struct Reader {
  std::string name;
  /// Says whether the input was accepted, and so put to use.
  std::function<bool(std::string_view)> read;
  std::function<std::vector<std::string>()> seeds;
};

std::vector<Reader> readers();

/// A replay carries its rules, so this plays a game under edited ones. Each line of the input is an
/// order, and one that the game refuses is passed over:
///
///   KEY VALUE    every number or text under that key takes the value
///   KEY *N       every list under that key is repeated N times, which may be 0
///   @stage N     the run starts there
///   @view        the view runs too, and some frames are drawn
///   @bot         the bot plays, in place of random input
Reader rules_reader(const Cartridge& game);

}  // namespace afterglow::fuzz
