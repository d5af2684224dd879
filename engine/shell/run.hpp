// A game's whole program:
//
//   int main(int argc, char** argv) { return afterglow::run(cartridge<Pong>(), argc, argv); }
#pragma once

#include <span>

#include "afterglow/shell/cartridge.hpp"

namespace afterglow {

/// Does what the command line says, and returns the exit code. `afterglow_add_game` links it in.
/// With one game, no command needs its name and no command at all means `play`.
int run(std::span<const Cartridge> games, int argc, char** argv);

inline int run(const Cartridge& game, int argc, char** argv) { return run({&game, 1}, argc, argv); }

}  // namespace afterglow
