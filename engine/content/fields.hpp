// Field types for rules and assets, which let content be checked as it is bound.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace afterglow {

/// A number that content must keep from Low to High: `Within<int, 1, 9> hull = 3;`
template <class T, T Low, T High>
struct Within {
  T value = Low;

  constexpr Within() = default;
  constexpr Within(T initial) : value(initial) {}
  constexpr operator T() const { return value; }

  void visit_live(auto visit) const { visit("", value); }
};

/// The bulk of a picture or a sound, as its importer wrote it.
struct Blob {
  std::string data;

  std::uint8_t operator[](std::size_t place) const {
    return static_cast<std::uint8_t>(data[place]);
  }
};

/// An entry of the `Catalog<T>`. Content gives its name; here it is an index, fit for `State`.
template <class T>
struct Ref {
  std::int32_t index = -1;  ///< Negative where content names none.

  explicit constexpr operator bool() const { return index >= 0; }
  friend constexpr bool operator==(Ref, Ref) = default;
};

/// Named things, sorted by name: a table of tables, or a folder of files.
template <class T>
struct Catalog {
  std::vector<std::string> names;
  std::vector<T> entries;

  int size() const { return static_cast<int>(entries.size()); }
  const T& operator[](Ref<T> ref) const { return entries[ref.index]; }
  auto begin() const { return entries.begin(); }
  auto end() const { return entries.end(); }

  Ref<T> find(std::string_view name) const {
    for (int index = 0; index < size(); ++index) {
      if (names[index] == name) return {index};
    }
    return {};
  }
};

}  // namespace afterglow
