#pragma once

#include <string_view>

#include "afterglow/content/node.hpp"
#include "afterglow/core/result.hpp"

namespace afterglow {

/// BulletML 0.21, as a tree that is known to bind to `Pattern`. `file` is the name that messages
/// use.
Result<Node> import_bulletml(std::string_view text, std::string_view file);

}  // namespace afterglow
