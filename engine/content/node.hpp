#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace afterglow {

/// Content as a tree, whichever file format it came from. A pack is one of these, encoded.
struct Node {
  enum class Kind : std::uint8_t { boolean, number, text, list, table, bytes };

  Kind kind = Kind::table;
  double number = 0;           ///< A boolean is 0 or 1.
  std::string text;            ///< Or the bytes.
  std::vector<Node> children;  ///< A table's are sorted by key, with no key twice.
  std::string key;             ///< Its name in the table that holds it.
  std::string origin;          ///< "file:line", for messages; not kept in a pack.

  static Node of_boolean(bool value) { return {.kind = Kind::boolean, .number = value ? 1.0 : 0}; }
  static Node of_number(double value) { return {.kind = Kind::number, .number = value}; }
  static Node of_text(std::string value) { return {.kind = Kind::text, .text = std::move(value)}; }
  static Node of_bytes(std::string value) {
    return {.kind = Kind::bytes, .text = std::move(value)};
  }
  static Node of_list(std::vector<Node> items = {}) {
    return {.kind = Kind::list, .children = std::move(items)};
  }

  /// A table's entry, or null.
  const Node* find(std::string_view name) const;
  /// A table's entry, or an empty table.
  const Node& operator[](std::string_view name) const;
  /// A table's entry, to change it. One that is missing is added, as an empty table.
  Node& entry(std::string_view name);
  /// Adds or replaces a table's entry, and returns it.
  Node& set(std::string_view name, Node value);
};

}  // namespace afterglow
