#include "games/breakout/levels/lines.hpp"

namespace afterglow::breakout {
namespace {

constexpr std::string_view blanks = " \t";
constexpr std::size_t longest_name = 28;
/// Latin-1's letters from 0xc0 on, without their accents.
constexpr std::string_view unaccented =
    "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";

}  // namespace

Lines::Lines(std::string_view text) : rest_(text) {
  if (rest_.starts_with("\xef\xbb\xbf")) rest_.remove_prefix(3);
}

std::string_view Lines::next() {
  if (done()) return {};
  ++number_;
  const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
  rest_.remove_prefix(line.size());
  if (rest_.starts_with('\r')) rest_.remove_prefix(1);
  if (rest_.starts_with('\n')) rest_.remove_prefix(1);
  return line.substr(0, line.find_last_not_of(blanks) + 1);
}

std::string_view Lines::next_filled() {
  std::string_view line;
  while (line.empty() && !done()) line = trimmed(next());
  return line;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string plain_name(std::string_view name) {
  const auto continues = [&](std::size_t at) {
    return at < name.size() && (name[at] & 0xc0) == 0x80;
  };
  std::string plain;
  for (std::size_t at = 0; at < name.size() && plain.size() < longest_name; ++at) {
    int code = name[at] & 255;
    if (code >= 0xc0 && continues(at + 1)) {
      code = code == 0xc3 ? (name[at + 1] & 255) + 0x40 : '?';
      while (continues(at + 1)) ++at;
    }
    if (code >= 0xc0) code = unaccented[code - 0xc0] & 255;
    plain += code >= ' ' && code <= '~' ? static_cast<char>(code) : ' ';
  }
  return std::string{trimmed(plain)};
}

}  // namespace afterglow::breakout
