#pragma once

#include <string>

namespace afterglow::cli {

/// Notes the first call to `operator new` that this thread makes while the trap lives.
class AllocationTrap {
 public:
  AllocationTrap();
  AllocationTrap(const AllocationTrap&) = delete;
  ~AllocationTrap();

  /// The calls that led to the latest one caught, innermost first. It needs glibc and addr2line.
  static std::string culprit();
};

}  // namespace afterglow::cli
