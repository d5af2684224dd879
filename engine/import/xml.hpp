// What the BulletML and SVG importers share.
#pragma once

#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "afterglow/core/result.hpp"

namespace afterglow {

/// A parsed file that knows the line of each element. Its failures are thrown, as `Error`, and
/// stop at the importer's entry.
class XmlFile {
 public:
  /// Fails unless the text is well-formed and its root has that name.
  XmlFile(std::string_view text, std::string_view file, std::string_view root_name);

  pugi::xml_node root() const { return document_.document_element(); }
  /// "file:line".
  std::string origin(pugi::xml_node node) const { return origin_at(node.offset_debug()); }

  template <class... Pieces>
  [[noreturn]] void fail(pugi::xml_node node, const Pieces&... pieces) const {
    throw Error{concat(origin(node), ": ", pieces...)};
  }

 private:
  std::string origin_at(std::ptrdiff_t offset) const;

  std::string file_;
  std::vector<std::ptrdiff_t> line_ends_;
  pugi::xml_document document_;
};

inline constexpr std::size_t largest_xml_bytes = 4 << 20;
inline constexpr std::string_view xml_spaces = " \t\r\n";

/// Without its namespace prefix.
std::string_view local_name(pugi::xml_node element);
/// The children that are elements.
std::vector<pugi::xml_node> elements_in(pugi::xml_node parent);
std::string_view trimmed(std::string_view text);

}  // namespace afterglow
