#pragma once

#include <expected>
#include <string>

#include "afterglow/core/text.hpp"

namespace afterglow {

/// An expected failure, in words for the person who can mend it: the place, then the cure.
struct Error {
  std::string message;
};

template <class T = void>
using Result = std::expected<T, Error>;

/// `return failure(path, ": no such file");`
template <class... Pieces>
std::unexpected<Error> failure(const Pieces&... pieces) {
  return std::unexpected{Error{concat(pieces...)}};
}

/// `return require(count > 0, "needs a count");`
inline Result<> require(bool holds, std::string_view problem) {
  if (!holds) return failure(problem);
  return {};
}

}  // namespace afterglow
