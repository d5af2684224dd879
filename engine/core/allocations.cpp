// Replaces the global allocator with one that counts. The array forms call these.
#include "afterglow/core/allocations.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>
#include <utility>

#include "afterglow/core/ensure.hpp"

namespace {

thread_local std::int64_t allocations = 0;
thread_local void (*watcher)() = nullptr;

void* counted(void* block) {
  ++allocations;
  if (watcher != nullptr) std::exchange(watcher, nullptr)();
  afterglow::ensure(block != nullptr, "there is memory left");
  return block;
}

}  // namespace

void* operator new(std::size_t size) { return counted(std::malloc(std::max(size, sizeof(int)))); }
// A sanitiser's own nothrow form would not call the one above.
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return operator new(size); }
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t) noexcept { std::free(block); }

#ifndef _WIN32  // Windows has no aligned_alloc, so over-aligned types go uncounted there.
void* operator new(std::size_t size, std::align_val_t alignment) {
  const auto step = static_cast<std::size_t>(alignment);
  return counted(std::aligned_alloc(step, (size / step + 1) * step));
}
void operator delete(void* block, std::align_val_t) noexcept { std::free(block); }
void operator delete(void* block, std::size_t, std::align_val_t) noexcept { std::free(block); }
#endif

namespace afterglow {

AllocationCounter::AllocationCounter() : start_(allocations) {}

std::int64_t AllocationCounter::count() const { return allocations - start_; }

void on_next_allocation(void (*notify)()) { watcher = notify; }

}  // namespace afterglow
