#pragma once

#include "afterglow/core/text.hpp"

namespace afterglow {

/// Names for a message: "drone, lancer, mine", or "none".
template <class Names>
std::string listed(const Names& names) {
  std::string text;
  for (const std::string_view name : names) text.append(text.empty() ? "" : ", ").append(name);
  return text.empty() ? "none" : text;
}

}  // namespace afterglow
