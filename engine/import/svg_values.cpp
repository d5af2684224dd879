#include "afterglow/import/svg_values.hpp"

#include <array>
#include <cctype>
#include <charconv>
#include <numbers>
#include <vector>

#include "afterglow/core/text.hpp"
#include "afterglow/import/xml.hpp"

namespace afterglow::svg {
namespace {

constexpr double largest_number = 1e9;

Transform transform_named(std::string_view name, const std::vector<double>& numbers) {
  const std::size_t count = numbers.size();
  const auto at = [&](std::size_t index, double usual = 0) {
    return index < count ? numbers[index] : usual;
  };
  const double angle = at(0) * std::numbers::pi / 180;
  if (name == "matrix" && count == 6) return {{at(0), at(1)}, {at(2), at(3)}, {at(4), at(5)}};
  if (name == "translate" && (count == 1 || count == 2)) return {.shift = {at(0), at(1)}};
  if (name == "scale" && (count == 1 || count == 2)) return {{at(0), 0}, {0, at(1, at(0))}};
  if (name == "skewX" && count == 1) return {.down = {std::tan(angle), 1}};
  if (name == "skewY" && count == 1) return {.across = {1, std::tan(angle)}};
  if (name == "rotate" && (count == 1 || count == 3)) {
    const Point turn = std::polar(1.0, angle);
    const Point centre{at(1), at(2)};
    return {turn, turn * Point{0, 1}, centre - centre * turn};
  }
  throw BadValue{concat("no transform is called \"", name, "\" and takes ", count,
                        " numbers; use matrix, translate, scale, rotate, skewX or skewY")};
}

std::optional<Colour> hex_colour(std::string_view digits) {
  std::string full;
  for (const char digit : digits) full.append(digits.size() <= 4 ? 2 : 1, digit);
  if (full.size() == 6) full += "ff";
  std::uint32_t hex = 0;
  const char* end = full.data() + full.size();
  if (full.size() != 8 || std::from_chars(full.data(), end, hex, 16).ptr != end) return {};
  return rgb(hex >> 8).faded(static_cast<float>(hex & 255) / 255);
}

/// What follows "rgb(" or "rgba(".
Colour functional_colour(Scanner& scanner) {
  const auto channel = [&](double full) {
    const double value = scanner.number();
    return saturate(static_cast<float>(value / (scanner.take("%") ? 100 : full)));
  };
  Colour colour{channel(255), channel(255), channel(255)};
  if (scanner.take("/") || scanner.at_number()) colour.alpha = channel(1);
  if (!scanner.take(")")) scanner.expected("\")\"");
  return colour;
}

}  // namespace

Transform Transform::inverse() const {
  Transform back{Point{down.imag(), -across.imag()} / determinant(),
                 Point{-down.real(), across.real()} / determinant()};
  back.shift = -back.linear(shift);
  return back;
}

bool Transform::is_rigid() const {
  const auto is_one = [](double value) { return std::abs(std::abs(value) - 1) < 1e-4; };
  return is_one(std::abs(across)) && is_one(std::abs(down)) && is_one(determinant());
}

std::string_view Scanner::rest() {
  rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n,"), rest_.size()));
  return rest_;
}

bool Scanner::take(std::string_view token) {
  if (!rest().starts_with(token)) return false;
  rest_.remove_prefix(token.size());
  return true;
}

bool Scanner::at_number() {
  return !rest().empty() && std::string_view{"0123456789+-."}.contains(rest_[0]);
}

double Scanner::number() {
  take("+");  // Which also passes over separators.
  double value = 0;
  const auto [end, problem] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
  if (problem != std::errc{} || !(std::abs(value) <= largest_number)) {
    expected("a number within a billion");
  }
  rest_.remove_prefix(end - rest_.data());
  return value;
}

Point Scanner::point() {
  const double x = number();
  return {x, number()};
}

bool Scanner::flag() {
  if (take("0")) return false;
  if (!take("1")) expected("an arc's flag, 0 or 1,");
  return true;
}

void Scanner::expected(std::string_view what) {
  throw BadValue{concat("expected ", what, " at ",
                        rest().empty() ? "the end" : concat("\"", rest_.substr(0, 20), "\""))};
}

double parse_length(std::string_view text, double whole) {
  const std::array<std::pair<std::string_view, double>, 8> units{{{"", 1},
                                                                  {"px", 1},
                                                                  {"%", whole / 100},
                                                                  {"in", 96},
                                                                  {"cm", 96 / 2.54},
                                                                  {"mm", 96 / 25.4},
                                                                  {"pt", 96.0 / 72},
                                                                  {"pc", 16}}};
  Scanner scanner{trimmed(text)};
  const double value = scanner.number();
  for (const auto& [unit, size] : units) {
    if (scanner.rest() == unit) return value * size;
  }
  scanner.expected("one number, with no unit or with px, %, in, cm, mm, pt or pc,");
}

Transform parse_transform(std::string_view text) {
  Transform all;
  if (trimmed(text) == "none") return all;
  for (Scanner scanner{text}; !scanner.rest().empty();) {
    const std::string_view name = scanner.rest().substr(0, scanner.rest().find('('));
    scanner.take(name);
    if (!scanner.take("(")) scanner.expected("\"(\"");
    std::vector<double> numbers;
    while (!scanner.take(")")) numbers.push_back(scanner.number());
    all = all * transform_named(trimmed(name), numbers);
  }
  return all;
}

std::optional<Colour> parse_paint(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::uint32_t>, 20> names{{
      {"aqua", 0x00ffff},    {"black", 0x000000},   {"blue", 0x0000ff},   {"cyan", 0x00ffff},
      {"fuchsia", 0xff00ff}, {"gray", 0x808080},    {"green", 0x008000},  {"grey", 0x808080},
      {"lime", 0x00ff00},    {"magenta", 0xff00ff}, {"maroon", 0x800000}, {"navy", 0x000080},
      {"olive", 0x808000},   {"orange", 0xffa500},  {"purple", 0x800080}, {"red", 0xff0000},
      {"silver", 0xc0c0c0},  {"teal", 0x008080},    {"white", 0xffffff},  {"yellow", 0xffff00},
  }};
  std::string lower{text};
  for (char& letter : lower) letter = static_cast<char>(std::tolower(letter & 255));
  if (lower == "currentcolor") return std::nullopt;
  if (lower == "none" || lower == "transparent") return black.faded(0);
  for (const auto& [name, hex] : names) {
    if (lower == name) return rgb(hex);
  }
  Scanner scanner{lower};
  if (scanner.take("rgb(") || scanner.take("rgba(")) return functional_colour(scanner);
  if (scanner.take("url("))
    throw BadValue{"gradients and patterns are not drawn; use a flat colour"};
  if (const auto colour = scanner.take("#") ? hex_colour(scanner.rest()) : std::nullopt) {
    return colour;
  }
  throw BadValue{concat("unknown colour \"", text, "\"; write it as #rrggbb")};
}

}  // namespace afterglow::svg
