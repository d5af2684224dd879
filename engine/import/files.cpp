#include "afterglow/import/files.hpp"

#include <cctype>
#include <cerrno>
#include <fstream>

namespace afterglow {
namespace {

std::string last_problem() { return std::generic_category().message(errno); }

}  // namespace

std::string extension_of(const std::filesystem::path& path) {
  std::string extension = path.extension().string();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(letter & 255));
  return extension;
}

Result<std::string> read_file(const std::filesystem::path& path) {
  std::error_code problem;
  const std::uintmax_t size = std::filesystem::file_size(path, problem);
  if (problem) return failure(path.string(), ": ", problem.message());
  if (size > largest_file_bytes) {
    return failure(path.string(), ": larger than the limit of ", largest_file_bytes >> 20, " MiB");
  }
  std::string bytes(size, '\0');
  std::ifstream file{path, std::ios::binary};
  if (!file.read(bytes.data(), std::ssize(bytes)))
    return failure(path.string(), ": ", last_problem());
  return bytes;
}

Result<> write_file(const std::filesystem::path& path, std::span<const std::byte> bytes) {
  std::ofstream file{path, std::ios::binary};
  file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  file.close();
  if (!file) return failure(path.string(), ": ", last_problem());
  return {};
}

}  // namespace afterglow
