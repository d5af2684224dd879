#include "afterglow/import/xml.hpp"

#include <algorithm>

namespace afterglow {

XmlFile::XmlFile(std::string_view text, std::string_view file, std::string_view root_name)
    : file_(file) {
  if (text.size() > largest_xml_bytes) {
    throw Error{concat(file, ": larger than ", largest_xml_bytes >> 20, " MB, the limit for XML")};
  }
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n') line_ends_.push_back(static_cast<std::ptrdiff_t>(at));
  }
  if (const auto parsed = document_.load_buffer(text.data(), text.size()); !parsed) {
    throw Error{concat(origin_at(parsed.offset), ": not well-formed XML: ", parsed.description())};
  }
  if (local_name(root()) != root_name) {
    fail(root(), "expected <", root_name, ">, found <", root().name(), ">");
  }
}

std::string XmlFile::origin_at(std::ptrdiff_t offset) const {
  return concat(file_, ":", std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin() + 1);
}

std::string_view local_name(pugi::xml_node element) {
  const std::string_view name = element.name();
  return name.substr(name.find(':') + 1);
}

std::vector<pugi::xml_node> elements_in(pugi::xml_node parent) {
  std::vector<pugi::xml_node> elements;
  for (const pugi::xml_node child : parent) {
    if (child.type() == pugi::node_element) elements.push_back(child);
  }
  return elements;
}

std::string_view trimmed(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(xml_spaces) + 1);
  return text.substr(std::min(text.find_first_not_of(xml_spaces), text.size()));
}

}  // namespace afterglow
