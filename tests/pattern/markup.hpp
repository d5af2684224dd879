// BulletML from pieces, so that a test fits on a line or two.
#pragma once

#include <stdexcept>

#include "afterglow/content/bind.hpp"
#include "afterglow/import/bulletml.hpp"
#include "afterglow/import/content.hpp"
#include "afterglow/pattern/trace.hpp"

namespace afterglow {

std::string element(std::string_view name, const auto& inside) {
  return concat("<", name, ">", inside, "</", name, ">");
}
std::string typed(std::string_view name, std::string_view type, const auto& formula) {
  return concat("<", name, " type='", type, "'>", formula, "</", name, ">");
}
std::string direction(std::string_view type, const auto& to) {
  return typed("direction", type, to);
}
std::string speed(std::string_view type, const auto& to) { return typed("speed", type, to); }
std::string wait_for(const auto& ticks) { return element("wait", ticks); }
inline std::string action(std::string_view commands) { return element("action", commands); }
std::string repeat(const auto& times, std::string_view commands) {
  return element("repeat", element("times", times) + action(commands));
}
inline std::string fire(std::string_view how, std::string_view bullet = "") {
  return element("fire", concat(how, element("bullet", bullet)));
}

/// A whole file, with `commands` on line 2.
inline std::string top(std::string_view commands, std::string_view parts = "") {
  return element("bulletml", concat("<action label='top'>\n", commands, "</action>", parts));
}

inline Pattern compiled(std::string_view text) {
  Result<Pattern> pattern = import_bulletml(text, "test.xml").and_then(bind_content<Pattern>);
  if (!pattern) throw std::runtime_error{pattern.error().message};
  return *std::move(pattern);
}

inline std::string sample_file(std::string_view name) {
  return concat(AFTERGLOW_SOURCE "/tests/pattern/samples/", name, ".xml");
}
inline Pattern sample(std::string_view name) {
  return import_file(sample_file(name)).and_then(bind_content<Pattern>).value();
}

}  // namespace afterglow
