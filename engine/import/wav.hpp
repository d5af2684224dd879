#pragma once

#include <string_view>

#include "afterglow/content/node.hpp"
#include "afterglow/core/result.hpp"

namespace afterglow {

/// A WAV file of any rate, depth and number of channels, as a `Sample`.
Result<Node> import_wav(std::string_view bytes, std::string_view file);

}  // namespace afterglow
