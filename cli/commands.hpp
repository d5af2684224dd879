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

}  // namespace afterglow::cli
