#pragma once

#include <string_view>
#include <vector>

#include "afterglow/core/result.hpp"
#include "afterglow/pattern/program.hpp"

namespace afterglow::bulletml {

inline constexpr int deepest_formula = 24;

/// Appends code that pushes the formula's value, where `$1` now lies `depth` values down.
Result<> compile_formula(std::string_view text, int depth, std::vector<Instruction>& code);

/// The highest n of any `$n`, up to `most_parameters`.
int parameters_in(std::string_view text);

}  // namespace afterglow::bulletml
