#pragma once

#include <string_view>

#include "afterglow/content/node.hpp"
#include "afterglow/core/result.hpp"

namespace afterglow {

/// An SVG line drawing, as a tree that binds to `Figure`. `file` is the name that messages use.
Result<Node> import_svg(std::string_view text, std::string_view file);

}  // namespace afterglow
