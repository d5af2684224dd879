#pragma once

#include <cstdint>

namespace afterglow {

/// Counts this thread's calls to `operator new` from its construction on. What C libraries and
/// drivers take with `malloc` is not counted.
class AllocationCounter {
 public:
  AllocationCounter();
  std::int64_t count() const;

 private:
  std::int64_t start_;
};

/// Has this thread's next `operator new` call `notify`, once. Null takes the request back.
void on_next_allocation(void (*notify)());

}  // namespace afterglow
