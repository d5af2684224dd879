#pragma once

#include <cstdlib>

#include "afterglow/core/text.hpp"

namespace afterglow {

/// A score with commas: 1,250,000.
inline Label grouped(std::int64_t number) {
  if (number > -1000 && number < 1000) return Label{number};
  return Label{grouped(number / 1000), ',', Padded{std::abs(number % 1000), 3}};
}

}  // namespace afterglow
