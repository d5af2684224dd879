#pragma once

#include <string_view>

#include "afterglow/content/node.hpp"
#include "afterglow/core/result.hpp"

namespace afterglow {

/// `file` is the name that messages use.
Result<Node> import_toml(std::string_view text, std::string_view file);

}  // namespace afterglow
