#pragma once

#include "afterglow/shell/shell.hpp"

namespace afterglow::sdl {

/// Watches a replay, plays a file that fits the game's `Slot`, or tells the player what is wrong
/// with it. The path is UTF-8.
void open_dropped(Shell& shell, std::string_view path);

}  // namespace afterglow::sdl
