#include "afterglow/import/content.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "afterglow/content/pack.hpp"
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

/// A byte order mark and CRLF are dropped, so that a text gives one pack wherever it was saved.
Result<Node> import_plain(std::string_view text, std::string_view file) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  Node plain{.kind = Node::Kind::text, .origin = std::string{file}};
  for (; !text.empty(); text.remove_prefix(1)) {
    if (!text.starts_with("\r\n")) plain.text += text[0];
  }
  return plain;
}

constexpr std::array formats{
    Format{".png", import_png},   Format{".svg", import_svg}, Format{".toml", import_toml},
    Format{".txt", import_plain}, Format{".wav", import_wav}, Format{".xml", import_bulletml},
};

const Format* format_of(const fs::path& path) {
  const auto place = std::ranges::find(formats, extension_of(path), &Format::extension);
  return place != formats.end() ? &*place : nullptr;
}

/// Makes a table of entries that are in any order, joining tables that have one name.
Result<> join_entries(Node& table) {
  std::vector<Node> entries = std::exchange(table.children, {});
  std::ranges::stable_sort(entries, {}, &Node::key);
  for (auto entry = entries.begin(); entry != entries.end();) {
    Node& joined = table.children.emplace_back(std::move(*entry));
    const auto second = ++entry;
    for (; entry != entries.end() && entry->key == joined.key; ++entry) {
      if (joined.kind != Node::Kind::table || entry->kind != Node::Kind::table) {
        return failure(entry->origin, ": \"", joined.key, "\" is also set at ", joined.origin);
      }
      joined.origin = entry->origin;
      joined.children.append_range(entry->children | std::views::as_rvalue);
    }
    if (entry == second) continue;
    if (Result<> inside = join_entries(joined); !inside) return inside;
  }
  return {};
}

Result<Node> if_it_fits(const fs::path& path, Node content) {
  const Result<> fits = check_size(content);
  if (!fits) return failure(path.string(), ": ", fits.error().message);
  return content;
}

}  // namespace

Result<Node> import_file(const fs::path& path) {
  const Format* format = format_of(path);
  if (format == nullptr) return failure(path.string(), ": not a kind of content file");
  return read_file(path)
      .and_then([&](const std::string& text) { return format->read(text, path.string()); })
      .and_then([&](Node content) {
        for (Node& entry : content.children) {
          if (entry.origin.empty()) entry.origin = path.string();
        }
        return if_it_fits(path, std::move(content));
      });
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
    const std::string name = path.filename().string();
    if (name.starts_with('.')) continue;
    const bool is_folder = fs::is_directory(path, problem);
    if (problem == std::errc::too_many_symbolic_link_levels) {
      return failure(path.string(), ": a link leads round in a circle");
    }
    if (problem && !path.has_extension()) return failure(path.string(), ": a link leads nowhere");
    if (!is_folder && format_of(path) == nullptr) continue;
    Result<Node> entry = is_folder ? import_folder(path) : import_file(path);
    if (!entry) return entry;
    entry->key = name.substr(0, name.find('.'));
    table.children.push_back(*std::move(entry));
  }
  return join_entries(table).and_then([&] { return if_it_fits(folder, std::move(table)); });
}

}  // namespace afterglow
