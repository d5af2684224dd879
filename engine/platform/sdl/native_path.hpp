#pragma once

#include <filesystem>
#include <string_view>

namespace afterglow::sdl {

/// SDL's paths are UTF-8 everywhere, but Windows reads a `char` path in the user's code page.
inline std::filesystem::path native_path(std::string_view utf8) {
  return std::u8string{utf8.begin(), utf8.end()};
}

}  // namespace afterglow::sdl
