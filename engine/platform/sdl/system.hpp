#pragma once

#include <string>
#include <vector>

#include "afterglow/core/result.hpp"

namespace afterglow::sdl {

/// The folder that this program's file is in.
std::string program_folder();

/// All that another program prints on standard output, however it ends. The first argument is the
/// program, which is looked for on `PATH`. No shell sees the rest.
Result<std::string> output_of(const std::vector<std::string>& arguments);

}  // namespace afterglow::sdl
