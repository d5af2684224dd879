#include "afterglow/core/ensure.hpp"

#include <cstdio>
#include <cstdlib>

namespace afterglow {

void abort_with(const char* invariant) {
  std::fputs("afterglow: broken invariant: ", stderr);
  std::fputs(invariant, stderr);
  std::fputs("\n", stderr);
  std::abort();
}

}  // namespace afterglow
