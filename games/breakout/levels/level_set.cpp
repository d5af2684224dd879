#include "games/breakout/levels/level_set.hpp"

namespace afterglow::breakout {
namespace {

bool has_line(std::string_view text, auto matches) {
  for (Lines lines{text}; !lines.done();) {
    if (matches(lines.next_filled())) return true;
  }
  return false;
}

bool is_lbreakout(std::string_view text) {
  return has_line(text,
                  [](std::string_view line) { return line == "Level:" || line == "Bricks:"; });
}

Result<> read_levels(std::string_view text, Lines& lines, std::vector<Level>& levels) {
  if (text.size() > LevelSet::most_bytes) {
    return failure("larger than the limit of ", LevelSet::most_bytes >> 20, " MiB");
  }
  if (text.contains('\0')) return failure("not plain text; save it as UTF-8");
  const bool lbreakout = is_lbreakout(text);
  if (lbreakout && Lines{lines}.next_filled().starts_with("Version:")) lines.next_filled();
  do {
    const Result<> read = (lbreakout ? read_lbreakout_level : read_own_level)(lines, levels);
    if (!read) return read;
    if (levels.size() > LevelSet::most_levels) {
      return failure("a set has at most ", LevelSet::most_levels, " levels");
    }
    if (levels.back().name.empty()) levels.back().name = "Untitled";
  } while (!Lines{lines}.next_filled().empty());
  return {};
}

}  // namespace

bool is_level_set(std::string_view text) {
  const auto begins_level = [](std::string_view line) {
    return (line == "level" || line.starts_with("level ")) && !line.contains('=');
  };
  const auto is_row = [](std::string_view line) { return line.starts_with('|'); };
  return is_lbreakout(text) || has_line(text, begins_level) || has_line(text, is_row);
}

void LevelSet::read(Binder& binder, const Node& node) {
  if (node.kind == Node::Kind::table) {
    for (const Node& file : node.children) read(binder, file);
  } else if (!binder.failed() && binder.expect(node, Node::Kind::text)) {
    Lines lines{node.text};
    if (const Result<> all = read_levels(node.text, lines, levels); !all) {
      binder.fail({.origin = concat(node.origin, ":", std::max(1, lines.number()))},
                  all.error().message);
    }
  }
}

}  // namespace afterglow::breakout
