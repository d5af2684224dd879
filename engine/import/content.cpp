#include "afterglow/import/content.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "afterglow/import/bulletml.hpp"
#include "afterglow/import/files.hpp"
#include "afterglow/import/png.hpp"
#include "afterglow/import/svg.hpp"
#include "afterglow/import/toml.hpp"
#include "afterglow/import/wav.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;

struct Format {
  std::string_view extension;
  Result<Node> (*read)(std::string_view text, std::string_view file);
};

Result<Node> import_plain(std::string_view text, std::string_view file) {
  return Node{.kind = Node::Kind::text, .text = std::string{text}, .origin = std::string{file}};
}

constexpr std::array formats{
    Format{".png", import_png},   Format{".svg", import_svg}, Format{".toml", import_toml},
    Format{".txt", import_plain}, Format{".wav", import_wav}, Format{".xml", import_bulletml},
};

const Format* format_of(const fs::path& path) {
  std::string extension = path.extension().string();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(letter & 255));
  const auto place = std::ranges::find(formats, extension, &Format::extension);
  return place != formats.end() ? &*place : nullptr;
}

/// Adds an entry to a table, joining it to a table of the same name.
Result<> merge(Node& table, const std::string& key, Node entry) {
  if (const Node* earlier = table.find(key)) {
    if (earlier->kind != Node::Kind::table || entry.kind != Node::Kind::table) {
      return failure(entry.origin, ": \"", key, "\" is also set at ", earlier->origin);
    }
    for (const Node& child : earlier->children) {
      if (Result<> merged = merge(entry, child.key, child); !merged) return merged;
    }
  }
  table.set(key, std::move(entry));
  return {};
}

}  // namespace

Result<Node> import_file(const fs::path& path) {
  const Format* format = format_of(path);
  if (format == nullptr) return failure(path.string(), ": not a kind of content file");
  return read_file(path).and_then(
      [&](const std::string& text) { return format->read(text, path.string()); });
}

Result<Node> import_text(const fs::path& path) {
  return read_file(path).and_then(
      [&](const std::string& text) { return import_plain(text, path.string()); });
}

Result<Node> import_folder(const fs::path& folder) {
  std::error_code problem;
  std::vector<fs::path> paths{fs::directory_iterator{folder, problem}, {}};
  if (problem) return failure(folder.string(), ": ", problem.message());
  std::ranges::sort(paths);

  Node table{.origin = folder.string()};
  for (const fs::path& path : paths) {
    const bool is_folder = fs::is_directory(path, problem);
    if (path.filename().string().starts_with('.')) continue;
    if (!is_folder && format_of(path) == nullptr) continue;
    Result<Node> entry = is_folder ? import_folder(path) : import_file(path);
    if (!entry) return entry;
    const std::string name = path.filename().string();
    const std::string key = name.substr(0, name.find('.'));
    if (Result<> merged = merge(table, key, *std::move(entry)); !merged) {
      return std::unexpected{merged.error()};
    }
  }
  return table;
}

}  // namespace afterglow
