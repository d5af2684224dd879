// The fields of an aggregate and the names of an enum, so that nobody lists them twice.
#pragma once

#include <array>
#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>
#include <string_view>
#include <type_traits>
#include <utility>

namespace afterglow {

/// Calls `visit(field)` for each field, in order.
template <class T, class Visitor>
constexpr void for_each_field(T& aggregate, Visitor&& visit) {
  boost::pfr::for_each_field(aggregate, [&](auto& field) { visit(field); });
}

template <class T>
inline constexpr auto field_names = boost::pfr::names_as_array<T>();

namespace detail {

template <auto Value>
consteval std::string_view spelling() {
  // "... [with auto Value = Blend::add; ...]", or "(Blend)7" where no enumerator has the value.
#ifdef _MSC_VER
  std::string_view text = __FUNCSIG__;
  text = text.substr(0, text.rfind('>'));
#else
  std::string_view text = __PRETTY_FUNCTION__;
  text = text.substr(0, text.find_first_of(";]", text.find("Value = ")));
#endif
  text.remove_prefix(text.find_last_of(":) ") + 1);
  return text.front() <= '9' ? std::string_view{} : text;
}

/// A copy, so that the rest of the function's signature stays out of the program.
template <auto Value>
inline constexpr auto letters = [] {
  std::array<char, spelling<Value>().size()> copy{};
  spelling<Value>().copy(copy.data(), copy.size());
  return copy;
}();

template <class Enum, int... Index>
consteval auto enumerators() {
  if constexpr (spelling<static_cast<Enum>(sizeof...(Index))>().empty()) {
    return std::array{std::string_view{letters<static_cast<Enum>(Index)>.data(),
                                       letters<static_cast<Enum>(Index)>.size()}...};
  } else {
    return enumerators<Enum, Index..., sizeof...(Index)>();
  }
}

}  // namespace detail

/// For an `enum class` whose values count up from 0.
template <class Enum>
inline constexpr auto enum_names = detail::enumerators<Enum>();

template <class Enum>
inline constexpr int enum_count = static_cast<int>(enum_names<Enum>.size());

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return enum_names<Enum>[static_cast<std::size_t>(value)];
}

/// One value for each enumerator. In content it is a table with their names as keys.
template <class Enum, class T>
struct PerEnum {
  std::array<T, enum_count<Enum>> values{};

  constexpr T& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
  constexpr const T& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }
};

}  // namespace afterglow
