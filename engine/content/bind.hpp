// Fills a struct from content, by reflection. A missing key leaves the field's default; an unknown
// key, a wrong type or a value out of range is an error that names the file and line.
//
// A struct may add a check of its own, `Result<> validate() const`, which runs once references are
// resolved, even if its key is missing. A type with its own spelling in content has
// `void read(Binder&, const Node&)` instead.
#pragma once

#include <concepts>
#include <limits>
#include <optional>
#include <vector>

#include "afterglow/content/binder.hpp"
#include "afterglow/content/fields.hpp"
#include "afterglow/core/random.hpp"
#include "afterglow/core/reflect.hpp"

namespace afterglow {

/// No plain number in content is larger, so that products of a few of them stay finite.
inline constexpr double largest_content_number = 1e9;

// Binding runs once, and there is a lot of it: cold, it compiles sooner and smaller.
template <class T>
[[gnu::cold, gnu::noinline]] void bind_value(Binder& binder, const Node& node, T& value);

namespace detail {

template <class T>
inline constexpr char type_tag = 0;

template <class T>
concept ReadsItself =
    requires(T& value, Binder& binder, const Node& node) { value.read(binder, node); };

template <class T>
inline constexpr bool is_array = false;
template <class T, std::size_t Size>
inline constexpr bool is_array<std::array<T, Size>> = true;

template <class T>
void add_own_check([[maybe_unused]] Binder& binder, [[maybe_unused]] const Node& node,
                   const T& value) {
  if constexpr (requires { value.validate(); }) {
    binder.add_check(node, &value,
                     [](const void* bound) { return static_cast<const T*>(bound)->validate(); });
  }
}

/// Whether a T, or anything that it always holds, has a check of its own.
template <class T>
consteval bool has_checks() {
  if constexpr (requires(const T& value) { value.validate(); }) {
    return true;
  } else if constexpr (ReadsItself<T> || !std::is_aggregate_v<T>) {
    return false;
  } else if constexpr (is_array<T>) {
    return has_checks<typename T::value_type>();
  } else {
    return []<std::size_t... Index>(std::index_sequence<Index...>) {
      return (has_checks<boost::pfr::tuple_element_t<Index, T>>() || ...);
    }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>{});
  }
}

/// A value that `table` leaves at its default is held to the same checks as one that it gives.
template <class T>
void check_default(Binder& binder, const Node& table, const T& value) {
  if constexpr (has_checks<T>() && !ReadsItself<T> && std::is_aggregate_v<T>) {
    const auto check_part = [&](const auto& part) { check_default(binder, table, part); };
    if constexpr (is_array<T>) {
      for (const auto& item : value) check_part(item);
    } else {
      for_each_field(value, check_part);
    }
  }
  add_own_check(binder, table, value);
}

template <class T>
T bind_number(Binder& binder, const Node& node, double low, double high) {
  return static_cast<T>(binder.number(node, low, high, std::integral<T>));
}

template <class T, T Low, T High>
void bind_as(Binder& binder, const Node& node, Within<T, Low, High>& number) {
  number.value = bind_number<T>(binder, node, Low, High);
}

template <class T>
void bind_as(Binder& binder, const Node& node, std::optional<T>& maybe) {
  bind_value(binder, node, maybe.emplace());
}

void bind_items(Binder& binder, const Node& node, auto& items) {
  for (std::size_t at = 0; at < items.size(); ++at)
    bind_value(binder, node.children[at], items[at]);
}

template <class T>
void bind_as(Binder& binder, const Node& node, std::vector<T>& list) {
  if (!binder.expect(node, Node::Kind::list)) return;
  list = std::vector<T>(node.children.size());
  bind_items(binder, node, list);
}

template <class T, std::size_t Size>
void bind_as(Binder& binder, const Node& node, std::array<T, Size>& list) {
  if (binder.expect_list(node, Size)) bind_items(binder, node, list);
}

template <class T>
void bind_as(Binder& binder, const Node& node, Catalog<T>& catalog) {
  if (!binder.expect(node, Node::Kind::table)) return;
  binder.add_catalog(&type_tag<T>, node);
  catalog = {.entries = std::vector<T>(node.children.size())};
  for (const Node& child : node.children) catalog.names.push_back(child.key);
  bind_items(binder, node, catalog.entries);
}

template <class T>
void bind_as(Binder& binder, const Node& node, Ref<T>& ref) {
  binder.add_reference(&type_tag<T>, node, ref.index);
}

template <class T>
void bind_entry(Binder& binder, const Node& table, std::string_view key, T& value) {
  if (const Node* entry = table.find(key)) {
    bind_value(binder, *entry, value);
  } else if constexpr (has_checks<T>()) {
    const Binder::Descent descent{binder, key};
    check_default(binder, table, value);
  }
}

template <class Enum, class T>
void bind_as(Binder& binder, const Node& node, PerEnum<Enum, T>& table) {
  if (!binder.expect_keys(node, enum_names<Enum>)) return;
  auto name = enum_names<Enum>.begin();
  for (T& value : table.values) bind_entry(binder, node, *name++, value);
}

template <class T>
void bind_as(Binder& binder, const Node& node, T& value) {
  if constexpr (ReadsItself<T>) {
    value.read(binder, node);
  } else if constexpr (std::same_as<T, bool>) {
    value = binder.expect(node, Node::Kind::boolean) && node.number != 0;
  } else if constexpr (std::is_arithmetic_v<T>) {
    using Limits = std::numeric_limits<T>;
    value =
        bind_number<T>(binder, node, std::max<double>(Limits::lowest(), -largest_content_number),
                       std::min<double>(Limits::max(), largest_content_number));
  } else if constexpr (std::is_enum_v<T>) {
    value = static_cast<T>(binder.choice(node, enum_names<T>));
  } else if constexpr (std::same_as<T, std::string>) {
    if (binder.expect(node, Node::Kind::text)) value = node.text;
  } else if constexpr (std::same_as<T, Blob>) {
    if (binder.expect(node, Node::Kind::bytes)) value.data = node.text;
  } else if constexpr (std::same_as<T, Colour>) {
    value = binder.colour(node);
  } else if constexpr (std::same_as<T, Vec2> || std::same_as<T, Range>) {
    std::array<float, 2> pair{};
    bind_as(binder, node, pair);
    value = {pair[0], pair[1]};
  } else if (binder.expect_keys(node, field_names<T>)) {
    auto name = field_names<T>.begin();
    for_each_field(value, [&](auto& field) { bind_entry(binder, node, *name++, field); });
  }
}

}  // namespace detail

/// Binds one part of a tree; for use in a `read` member.
template <class T>
void bind_value(Binder& binder, const Node& node, T& value) {
  const Binder::Descent descent{binder, node};
  detail::bind_as(binder, node, value);
  detail::add_own_check(binder, node, value);
}

/// `Result<Rules> rules = bind_content<Rules>(pack["rules"]);`
template <class T>
Result<T> bind_content(const Node& node) {
  Binder binder;
  T value{};
  bind_value(binder, node, value);
  if (Result<> bound = binder.finish(); !bound) return std::unexpected{bound.error()};
  return value;
}

}  // namespace afterglow
