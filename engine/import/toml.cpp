#include "afterglow/import/toml.hpp"

// toml++ asserts that a table's header has a key, or under NDEBUG assumes it. Left to run on, it
// reports the typo.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

namespace afterglow {
namespace {

Node converted(const toml::node& source, std::string_view file) {
  Node node;
  if (const toml::table* table = source.as_table()) {
    for (const auto& [key, value] : *table) node.set(key.str(), converted(value, file));
  } else if (const toml::array* array = source.as_array()) {
    node = Node::of_list();
    for (const toml::node& item : *array) node.children.push_back(converted(item, file));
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
  try {
    return converted(toml::parse(text), file);
  } catch (const toml::parse_error& error) {
    return failure(file, ":", error.source().begin.line, ": ", error.description());
  }
}

}  // namespace afterglow
