#include "afterglow/import/toml.hpp"

#include <algorithm>

#include "afterglow/content/pack.hpp"
#include "afterglow/import/toml_library.hpp"

namespace afterglow {
namespace {

constexpr std::size_t largest_toml_bytes = 4 << 20;

[[noreturn]] void refuse_depth(toml::source_position place) {
  throw toml::parse_error{concat("content nests ", deepest_content, " levels at most").c_str(),
                          place};
}

/// How long the string is that `text` begins with, quotes and all.
std::size_t string_length(std::string_view text) {
  const char quote = text[0];
  const std::string_view ending = text.substr(0, text.starts_with(std::string(3, quote)) ? 3 : 1);
  std::size_t at = ending.size();
  while (at < text.size() && !text.substr(at).starts_with(ending)) {
    at += quote == '"' && text[at] == '\\' ? 2 : 1;
  }
  return text.find_first_not_of(quote, at);
}

/// toml++ limits how deeply brackets nest, but a key with enough dots would overflow its stack.
void check_dotted_keys(std::string_view whole) {
  int dots = 0;
  for (std::string_view rest = whole; !rest.empty();) {
    const char letter = rest[0];
    if (letter == '=' || letter == ',' || letter == '\n') dots = 0;
    if (letter == '.' && ++dots > deepest_content) {
      const auto line = std::ranges::count(whole.substr(0, whole.size() - rest.size()), '\n') + 1;
      refuse_depth({static_cast<toml::source_index>(line), 1});
    }
    const bool quoted = letter == '"' || letter == '\'';
    const std::size_t length = quoted ? string_length(rest) : letter == '#' ? rest.find('\n') : 1;
    rest.remove_prefix(std::min(length, rest.size()));
  }
}

Node converted(const toml::node& source, std::string_view file, int depth) {
  if (depth > deepest_content) refuse_depth(source.source().begin);
  Node node;
  if (const toml::table* table = source.as_table()) {
    for (const auto& [key, value] : *table) node.set(key.str(), converted(value, file, depth + 1));
  } else if (const toml::array* array = source.as_array()) {
    node = Node::of_list();
    for (const toml::node& item : *array) node.children.push_back(converted(item, file, depth + 1));
  } else if (const auto* boolean = source.as_boolean()) {
    node = Node::of_boolean(boolean->get());
  } else if (const auto* whole = source.as_integer()) {
    node = Node::of_number(static_cast<double>(whole->get()));
  } else if (const auto* fraction = source.as_floating_point()) {
    node = Node::of_number(fraction->get() + 0.0);  // A pack has no negative zero.
  } else if (const auto* text = source.as_string()) {
    node = Node::of_text(text->get());
  } else {
    throw toml::parse_error{"content has no dates or times; put it in quotes", source.source()};
  }
  node.origin = concat(file, ":", source.source().begin.line);
  return node;
}

}  // namespace

Result<Node> import_toml(std::string_view text, std::string_view file) {
  if (text.size() > largest_toml_bytes) {
    return failure(file, ": larger than ", largest_toml_bytes >> 20, " MB, the limit for TOML");
  }
  try {
    check_dotted_keys(text);
    return converted(toml::parse(text), file, 0);
  } catch (const toml::parse_error& error) {
    return failure(file, ":", error.source().begin.line, ": ", error.description());
  }
}

}  // namespace afterglow
