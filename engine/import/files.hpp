#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

#include "afterglow/core/result.hpp"

namespace afterglow {

inline constexpr std::uintmax_t largest_file_bytes = 64 << 20;

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

/// The whole of a file.
Result<std::string> read_file(const std::filesystem::path& path);

/// Makes or replaces a file.
Result<> write_file(const std::filesystem::path& path, std::span<const std::byte> bytes);

}  // namespace afterglow
