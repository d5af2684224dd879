// Our own format: a name, a palette and rows of text.
#include <optional>

#include "afterglow/core/listed.hpp"
#include "afterglow/core/reflect.hpp"
#include "games/breakout/levels/level_set.hpp"

namespace afterglow::breakout {
namespace {

using Names = std::span<const std::string_view>;
using Palette = std::array<std::optional<Brick>, 26>;

constexpr std::size_t most_scattered = 100;

std::string_view take_word(std::string_view& line) {
  const std::string_view word = line.substr(0, line.find_first_of(" \t"));
  line = trimmed(line.substr(word.size()));
  return word;
}

/// Of either case; negative for what is not a letter.
int alphabet_place(char letter) {
  const int place = (letter | 32) - 'a';
  return place >= 0 && place < 26 ? place : -1;
}

template <class Enum>
std::optional<Enum> named(std::string_view word) {
  const auto found = std::ranges::find(enum_names<Enum>, word);
  if (found == enum_names<Enum>.end()) return std::nullopt;
  return static_cast<Enum>(found - enum_names<Enum>.begin());
}

std::string bonus_list() { return listed(Names{enum_names<Bonus>}.subspan(1)); }

std::optional<std::uint32_t> colour_in(std::string_view word) {
  if (word.size() != 7 || word[0] != '#') return std::nullopt;
  std::uint32_t hex = 0;
  for (const char digit : word.substr(1)) {
    const std::size_t value = std::string_view{"0123456789abcdef"}.find(
        digit >= 'A' ? static_cast<char>(digit | 32) : digit);
    if (value == std::string_view::npos) return std::nullopt;
    hex = hex * 16 + value;
  }
  return hex;
}

/// The words after `letter =`, in any order.
Result<Brick> read_brick(std::string_view words) {
  std::optional<Kind> kind;
  std::optional<std::uint32_t> colour;
  Bonus bonus = Bonus::none;
  int hits = 0;
  while (!words.empty()) {
    const std::string_view word = take_word(words);
    if (const auto found = named<Kind>(word)) {
      kind = found;
    } else if (const auto inside = named<Bonus>(word)) {
      bonus = *inside;
    } else if (const auto hex = colour_in(word)) {
      colour = hex;
    } else if (word.size() == 1 && word[0] >= '1' && word[0] <= '0' + Brick::most_hits) {
      hits = word[0] - '0';
    } else {
      return failure("unknown word \"", plain_name(word),
                     "\"; expected a colour like #ff8000, hits from 1 to ", Brick::most_hits,
                     ", a kind (", listed(enum_names<Kind>), ") or a bonus (", bonus_list(), ")");
    }
  }
  Brick brick = usual_brick(kind.value_or(hits > 1 ? Kind::strong : Kind::plain));
  if (hits > 1 && brick.strength == 1) {
    return failure("only strong, hidden and healing bricks take several hits");
  }
  if (hits > 0) brick.strength = hits;
  if (colour) set_colour(brick, *colour);
  brick.bonus = bonus;
  return brick;
}

Result<> read_row(std::string_view cells, int row, const Palette& palette, Level& level) {
  if (cells.ends_with('|')) cells.remove_suffix(1);
  cells = cells.substr(0, cells.find_last_not_of(' ') + 1);
  if (row >= brick_rows) return failure("a level has at most ", brick_rows, " rows");
  for (std::size_t first = 0, end = 0; first < cells.size(); first = end) {
    const char letter = cells[first];
    end = std::min(cells.find_first_not_of(letter, first), cells.size());
    if (letter == ' ') continue;
    const int place = alphabet_place(letter);
    if (place < 0) return failure("cell ", first + 1, " is neither a letter nor a space");
    if (end > columns) return failure("a row has at most ", columns, " cells");
    std::optional<Brick> brick = palette[place];
    if (!brick) {
      return failure("\"", letter, "\" is not in the palette; above the rows, add a line like \"",
                     letter, " = #ff8000\"");
    }
    brick->width = end - first;
    level.bricks.push_back({row * columns + static_cast<int>(first), *brick});
  }
  return {};
}

Result<> read_setting(std::string_view line, Palette& palette, Level& level) {
  if (const int place = alphabet_place(line[0]);
      place >= 0 && trimmed(line.substr(1)).starts_with('=')) {
    if (palette[place]) return failure("\"", line[0], "\" is in the palette twice");
    return read_brick(trimmed(line.substr(line.find('=') + 1))).transform([&](Brick brick) {
      palette[place] = brick;
    });
  }
  const std::string_view key = take_word(line);
  if (key == "author") {
    level.author = plain_name(line);
  } else if (key == "theme") {
    const std::optional<Theme> theme = named<Theme>(line);
    if (!theme) return failure("unknown theme; the themes are ", listed(enum_names<Theme>));
    level.theme = *theme;
  } else if (key == "scatter") {
    while (!line.empty()) {
      const std::string_view word = take_word(line);
      const std::optional<Bonus> bonus = named<Bonus>(word);
      if (!bonus) {
        return failure("unknown bonus \"", plain_name(word), "\"; the bonuses are ", bonus_list());
      }
      if (level.scattered.size() == most_scattered) {
        return failure("a level scatters at most ", most_scattered, " bonuses");
      }
      level.scattered.push_back(*bonus);
    }
  } else {
    return failure("expected level, author, theme, scatter, \"LETTER = ...\" or a row after \"|\"");
  }
  return {};
}

bool is_comment(std::string_view line) { return line.starts_with('#'); }

}  // namespace

Result<> read_own_level(Lines& lines, std::vector<Level>& levels) {
  std::string_view line = lines.next_filled();
  while (is_comment(line)) line = lines.next_filled();
  if (take_word(line) != "level") return failure("expected \"level NAME\"");
  Level& level = levels.emplace_back(plain_name(line));
  Palette palette;
  int row = 0;
  for (Lines ahead = lines; !(line = ahead.next_filled()).empty();) {
    if (std::string_view rest = line; take_word(rest) == "level") break;
    lines = ahead;
    if (is_comment(line)) continue;
    const Result<> read = line.starts_with('|') ? read_row(line.substr(1), row++, palette, level)
                                                : read_setting(line, palette, level);
    if (!read) return read;
  }
  return require(row > 0, "the level has no rows; each begins with \"|\"");
}

}  // namespace afterglow::breakout
