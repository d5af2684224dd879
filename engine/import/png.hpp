#pragma once

#include <filesystem>

#include "afterglow/content/node.hpp"
#include "afterglow/core/result.hpp"
#include "afterglow/draw/image.hpp"

namespace afterglow {

/// A PNG file of any kind, as a `SpriteSheet` of one frame.
Result<Node> import_png(std::string_view bytes, std::string_view file);

/// Writes an image as it would look over black.
Result<> write_png(const std::filesystem::path& path, const Image& image);

}  // namespace afterglow
