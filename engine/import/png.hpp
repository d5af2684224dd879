#pragma once

#include <filesystem>

#include "afterglow/core/result.hpp"
#include "afterglow/draw/image.hpp"

namespace afterglow {

/// Writes an image as it would look over black.
Result<> write_png(const std::filesystem::path& path, const Image& image);

}  // namespace afterglow
