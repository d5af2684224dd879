// Where two runs of one replay part: "tick 812: enemies.x[17] is 4.5 and 4.25".
#pragma once

#include "afterglow/shell/cartridge.hpp"

namespace afterglow::cli {

/// The tick that two of a game's simulators are at, and the first fields in which they differ.
std::string describe_desync(const Cartridge& game, Simulator& one, Simulator& other);

/// Plays the replay at `path` here and in `program`, another build of the same source, and compares
/// the states after every tick. Node runs a program whose name ends in ".js".
Result<> compare_builds(const Cartridge& game, const Replay& replay, const std::string& path,
                        const std::string& program);

}  // namespace afterglow::cli
