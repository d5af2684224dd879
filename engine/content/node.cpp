#include "afterglow/content/node.hpp"

#include <algorithm>

namespace afterglow {
namespace {

auto place_of(auto& children, std::string_view name) {
  return std::ranges::partition_point(children, [&](const Node& at) { return at.key < name; });
}

}  // namespace

const Node* Node::find(std::string_view name) const {
  const auto place = place_of(children, name);
  return kind == Kind::table && place != children.end() && place->key == name ? &*place : nullptr;
}

const Node& Node::operator[](std::string_view name) const {
  static const Node empty;
  const Node* entry = find(name);
  return entry != nullptr ? *entry : empty;
}

Node& Node::entry(std::string_view name) {
  return find(name) != nullptr ? *place_of(children, name) : set(name, {});
}

Node& Node::set(std::string_view name, Node value) {
  value.key = name;
  const auto place = place_of(children, value.key);
  if (place != children.end() && place->key == value.key) return *place = std::move(value);
  return *children.insert(place, std::move(value));
}

}  // namespace afterglow
