#pragma once

namespace afterglow {

/// Prints the broken invariant and aborts.
[[noreturn]] void abort_with(const char* invariant);

/// An assertion that stays in release builds. For a programmer's mistakes, never for bad input.
constexpr void ensure(bool holds, const char* invariant) {
  if (!holds) [[unlikely]] {
    abort_with(invariant);
  }
}

}  // namespace afterglow
