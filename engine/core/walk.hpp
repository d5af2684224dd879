// Every live number in some plain data, with its path: enemies, position, 17, x.
#pragma once

#include <cstdint>
#include <ranges>
#include <string_view>

#include "afterglow/core/hash.hpp"

namespace afterglow {

class Walker {
 public:
  virtual ~Walker() = default;

  /// Each `enter` is matched by a `leave`. A name may be empty.
  virtual void enter(std::string_view name) = 0;
  virtual void enter(int index) = 0;
  virtual void leave() = 0;

  virtual void number(std::int64_t value) = 0;
  virtual void number(float value) = 0;
  virtual void number(double value) = 0;
};

/// Meets what `hash_of` hashes.
template <class T>
[[gnu::cold, gnu::noinline]] void walk(const T& value, Walker& walker) {
  const auto part = [&walker](auto place, const auto& inner) {
    walker.enter(place);
    walk(inner, walker);
    walker.leave();
  };
  if constexpr (std::is_floating_point_v<T>) {
    walker.number(value);
  } else if constexpr (std::is_scalar_v<T>) {
    walker.number(static_cast<std::int64_t>(value));
  } else if constexpr (detail::HasLiveParts<T>) {
    value.visit_live([&](std::string_view name, const auto& inner) { part(name, inner); });
  } else if constexpr (std::ranges::contiguous_range<T>) {
    for (int index = 0; const auto& element : value) part(index++, element);
  } else {
    [[maybe_unused]] auto name = field_names<T>.begin();
    for_each_field(value, [&](const auto& field) { part(*name++, field); });
  }
}

}  // namespace afterglow
