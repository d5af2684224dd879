// What a State may hold: data that can be copied as bytes, and means the same on every platform.
#pragma once

#include <cstdint>
#include <ranges>
#include <type_traits>

#include "afterglow/core/hash.hpp"

namespace afterglow {
namespace detail {

template <class T, class... Others>
concept OneOf = (std::is_same_v<T, Others> || ...);

/// Where `size_t` or `long` is the very type of `int64_t`, as on 64-bit Linux, only the web build
/// can tell it.
template <class T>
concept HasOneWidth =
    OneOf<T, bool, float, double, signed char, unsigned char, char8_t, short, unsigned short, int,
          unsigned, long long, unsigned long long, std::int64_t, std::uint64_t>;

/// `Holder` is here so that the compiler's message names it.
template <class Field, class Holder>
consteval bool is_plain();

/// Stops at the first field that is not, so that there is one message.
template <class Struct, std::size_t Index = 0>
consteval bool has_plain_fields() {
  if constexpr (Index == boost::pfr::tuple_size_v<Struct>) {
    return true;
  } else if constexpr (is_plain<boost::pfr::tuple_element_t<Index, Struct>, Struct>()) {
    return has_plain_fields<Struct, Index + 1>();
  } else {
    return false;
  }
}

template <class Field, class Holder>
consteval bool is_plain() {
  using T = std::remove_cv_t<Field>;
  if constexpr (std::is_enum_v<T>) {
    return is_plain<std::underlying_type_t<T>, Holder>();
  } else if constexpr (std::is_arithmetic_v<T>) {
    static_assert(HasOneWidth<T>,
                  "State holds no size_t, long or plain char, which differ between platforms: "
                  "use int, or an integer of a stated width");
    return HasOneWidth<T>;
  } else if constexpr (!std::is_class_v<T> || std::ranges::view<T>) {
    static_assert(false, "State holds no pointer, span or view: keep an index, an Id or a Ref");
    return false;
  } else if constexpr (!HasLiveParts<T> && !std::is_aggregate_v<T>) {
    static_assert(false,
                  "State holds no std::vector, std::string or other class with a constructor: "
                  "use a Pool, a List, a std::array or a plain struct");
    return false;
  } else if constexpr (requires { typename T::value_type; }) {
    return is_plain<typename T::value_type, Holder>();
  } else if constexpr (HasLiveParts<T>) {
    static_assert(std::is_trivially_copyable_v<T>, "State is copied as bytes");
    return std::is_trivially_copyable_v<T>;
  } else {
    return has_plain_fields<T>();
  }
}

}  // namespace detail

/// True, or else it fails to compile, with a message that names the field's type and the cure.
template <class State>
inline constexpr bool must_be_plain = detail::is_plain<State, State>();

}  // namespace afterglow
