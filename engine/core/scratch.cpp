#include "afterglow/core/scratch.hpp"

#include <algorithm>

#include "afterglow/core/ensure.hpp"

namespace afterglow {
namespace {

std::size_t whole_blocks(std::size_t bytes) {
  return (bytes + Scratch::alignment - 1) / Scratch::alignment * Scratch::alignment;
}

}  // namespace

Scratch::Scratch(std::size_t capacity) {
  capacity = whole_blocks(capacity);
  std::size_t space = capacity + 2 * alignment;
  block_ = std::make_unique_for_overwrite<std::byte[]>(space);
  void* start = block_.get();
  memory_ = {static_cast<std::byte*>(std::align(alignment, capacity, start, space)), capacity};
}

std::byte* Scratch::take_bytes(std::size_t count) {
  ensure(count <= available(), "a tick needs more scratch memory; raise scratch_bytes");
  std::byte* start = memory_.data() + used_;
  used_ += whole_blocks(count);
  most_used_ = std::max(most_used_, used_);
  return start;
}

void Scratch::poison(std::byte pattern) { std::ranges::fill(memory_.first(most_used_), pattern); }

}  // namespace afterglow
