#pragma once

#include "command_line.hpp"

namespace afterglow::cli {

Exit sim(const CommandLine& line);
Exit soak(const CommandLine& line);
Exit verify(const CommandLine& line);

// These are not built as wasm.
Exit play(const CommandLine& line);
Exit watch(const CommandLine& line);
Exit render(const CommandLine& line);
Exit check(const CommandLine& line);
Exit icon(const CommandLine& line);
Exit trace(const CommandLine& line);
Exit test(const CommandLine& line);
Exit new_game(const CommandLine& line);

struct Command {
  std::string_view name;
  Exit (*run)(const CommandLine&);
  std::string_view summary;
};

/// `afterglow::run`, with more commands than every game's program has.
int run_with(std::vector<Command> more, std::span<const Cartridge> games, int argc, char** argv);

}  // namespace afterglow::cli
