#pragma once

#include <string>

#include "afterglow/content/binder.hpp"

namespace afterglow {

/// A list, a catalog or a text that content must keep short: `AtMost<std::vector<Gun>, 16> guns;`
/// It is counted before any of it is bound.
template <class T, std::size_t Most>
struct AtMost : T {
  void read(Binder& binder, const Node& node) {
    const bool is_text = node.kind == Node::Kind::text;
    const std::size_t size = is_text ? node.text.size() : node.children.size();
    if (size <= Most) return bind_value(binder, node, static_cast<T&>(*this));
    binder.fail(node, concat("expected at most ", Most, is_text ? " letters" : " entries",
                             ", found ", size));
  }
};

/// What a menu or a banner shows.
using Title = AtMost<std::string, 64>;

}  // namespace afterglow
