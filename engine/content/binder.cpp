#include "afterglow/content/binder.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "afterglow/core/listed.hpp"

namespace afterglow {
namespace {

std::string_view described(Node::Kind kind) {
  constexpr std::array<std::string_view, 6> words{
      "true or false", "a number", "text", "a list", "a table", "a picture's or a sound's bytes"};
  return words[static_cast<std::size_t>(kind)];
}

}  // namespace

void Binder::fail(const Node& node, std::string_view problem) {
  if (failed()) return;
  error_ = Error{concat(node.origin, node.origin.empty() ? "" : ": ", key_,
                        key_.empty() ? "" : ": ", problem)};
}

bool Binder::expect(const Node& node, Node::Kind kind) {
  if (node.kind != kind) {
    fail(node, concat("expected ", described(kind), ", found ", described(node.kind)));
  }
  return !failed();
}

bool Binder::expect_list(const Node& node, std::size_t size) {
  if (expect(node, Node::Kind::list) && node.children.size() != size) {
    fail(node, concat("expected a list of ", size, ", found ", node.children.size()));
  }
  return !failed();
}

bool Binder::expect_keys(const Node& node, std::span<const std::string_view> keys) {
  if (!expect(node, Node::Kind::table)) return false;
  for (const Node& child : node.children) {
    if (std::ranges::find(keys, child.key) == keys.end()) {
      fail(child, concat("unknown key \"", child.key, "\"; the keys are ", listed(keys)));
      return false;
    }
  }
  return true;
}

double Binder::number(const Node& node, double low, double high, bool whole) {
  if (!expect(node, Node::Kind::number)) return low;
  const double value = node.number;
  // A bound such as 0.1F lies a little off the 0.1 that an author writes.
  const double slack = whole ? 0 : std::abs(value) * 1e-7;
  const bool inside = std::isfinite(value) && value + slack >= low && value - slack <= high;
  if (inside && (!whole || value == std::floor(value))) return value;
  fail(node, concat("expected a ", whole ? "whole " : "", "number from ", low, " to ", high,
                    ", found ", value));
  return low;
}

int Binder::choice(const Node& node, std::span<const std::string_view> names) {
  if (!expect(node, Node::Kind::text)) return 0;
  const auto place = std::ranges::find(names, node.text);
  if (place != names.end()) return static_cast<int>(place - names.begin());
  fail(node, concat("unknown choice \"", node.text, "\"; the choices are ", listed(names)));
  return 0;
}

Colour Binder::colour(const Node& node) {
  const std::string& text = node.text;
  if (text.starts_with('#') && (text.size() == 7 || text.size() == 9)) {
    std::uint32_t hex = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, hex, 16).ptr == end) {
      return text.size() == 7 ? rgb(hex) : rgb(hex >> 8).faded(static_cast<float>(hex & 255) / 255);
    }
  }
  fail(node, "expected a colour such as \"#40a0ff\"");
  return black;
}

void Binder::add_catalog(TypeTag type, const Node& table) {
  catalogs_.push_back({type, &table, key_, nullptr});
}

void Binder::add_reference(TypeTag type, const Node& name, std::int32_t& index) {
  if (expect(name, Node::Kind::text)) references_.push_back({type, &name, key_, &index});
}

void Binder::add_check(const Node& node, const void* value, Result<> (*check)(const void*)) {
  checks_.push_back({&node, key_, value, check});
}

void Binder::resolve(const Named& reference) {
  const Node none;
  const auto catalog = std::ranges::find(catalogs_, reference.type, &Named::type);
  const Node& table = catalog != catalogs_.end() ? *catalog->node : none;
  if (const Node* entry = table.find(reference.node->text)) {
    *reference.index = static_cast<std::int32_t>(entry - table.children.data());
    return;
  }
  std::vector<std::string_view> names;
  names.reserve(table.children.size());
  for (const Node& entry : table.children) names.emplace_back(entry.key);
  key_ = reference.key;
  fail(*reference.node, concat("unknown name \"", reference.node->text, "\"; the ",
                               table.key.empty() ? "names" : table.key, " are ", listed(names)));
}

Result<> Binder::finish() {
  for (const Named& reference : references_) {
    if (!failed()) resolve(reference);
  }
  for (const Check& check : checks_) {
    if (failed()) break;
    key_ = check.key;
    if (const Result<> sound = check.run(check.value); !sound)
      fail(*check.node, sound.error().message);
  }
  if (error_) return std::unexpected{*error_};
  return {};
}

Binder::Descent::Descent(Binder& binder, std::string_view key)
    : binder_(binder), outer_key_(binder.key_) {
  if (!key.empty()) binder.key_ = key;
}

Binder::Descent::~Descent() { binder_.key_ = outer_key_; }

}  // namespace afterglow
