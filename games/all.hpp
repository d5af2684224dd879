#pragma once

#include "afterglow/shell/cartridge.hpp"

namespace afterglow {

/// The games of the program `afterglow`, the flagship first.
std::span<const Cartridge> all_games();

}  // namespace afterglow
