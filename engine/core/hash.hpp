// Hashes plain data field by field, skipping padding and the dead slots of containers.
#pragma once

#include <cstdint>
#include <ranges>
#include <span>
#include <type_traits>

#include "afterglow/core/reflect.hpp"

namespace afterglow {

/// XXH64.
std::uint64_t hash_bytes(std::span<const std::byte> bytes, std::uint64_t seed = 0);

namespace detail {

/// A container names its live parts: `visit_live(visit)` calls `visit(name, part)` for each.
template <class T>
concept HasLiveParts =
    requires(const T& value) { value.visit_live([](std::string_view, const auto&) {}); };

/// Whether every byte of a T carries meaning, so that many can be hashed at once.
template <class T>
consteval bool is_packed() {
  if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    return true;
  } else if constexpr (HasLiveParts<T> || !std::is_aggregate_v<T>) {
    return false;
  } else if constexpr (std::ranges::contiguous_range<T>) {
    return is_packed<std::ranges::range_value_t<T>>();
  } else {
    return []<std::size_t... Index>(std::index_sequence<Index...>) {
      return (is_packed<boost::pfr::tuple_element_t<Index, T>>() && ...) &&
             (sizeof(boost::pfr::tuple_element_t<Index, T>) + ... + 0) == sizeof(T);
    }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>{});
  }
}

}  // namespace detail

/// The same on every platform, for the same source. `seed` chains one hash onto another.
template <class T>
std::uint64_t hash_of(const T& value, std::uint64_t seed = 0) {
  static_assert(!std::is_pointer_v<T>, "State holds no pointers: keep an index or an Id instead");
  if constexpr (detail::HasLiveParts<T>) {
    value.visit_live([&](std::string_view, const auto& part) { seed = hash_of(part, seed); });
  } else if constexpr (std::ranges::contiguous_range<T>) {
    if constexpr (detail::is_packed<std::ranges::range_value_t<T>>()) {
      seed = hash_bytes(std::as_bytes(std::span{value}), seed);
    } else {
      for (const auto& element : value) seed = hash_of(element, seed);
    }
  } else if constexpr (requires { value.has_value(); }) {
    if (value) seed = hash_of(*value, seed + 1);
  } else if constexpr (detail::is_packed<T>()) {
    seed = hash_bytes(std::as_bytes(std::span{&value, 1}), seed);
  } else {
    for_each_field(value, [&](const auto& field) { seed = hash_of(field, seed); });
  }
  return seed;
}

}  // namespace afterglow
