#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "afterglow/core/ensure.hpp"

namespace afterglow {

/// A vector of fixed capacity that may live in `State`.
template <class T, int Capacity>
class List {
 public:
  using value_type = T;

  /// False, and no change, when the list is full.
  constexpr bool push(const T& value) {
    if (full()) return false;
    items_[size_++] = value;
    return true;
  }
  constexpr void pop() {
    ensure(size_ > 0, "pop needs a list that is not empty");
    --size_;
  }
  constexpr void clear() { size_ = 0; }

  /// Keeps the order of the rest.
  template <class Predicate>
  constexpr void remove_if(Predicate unwanted) {
    int kept = 0;
    for (T& item : *this) {
      if (!unwanted(item)) items_[kept++] = item;
    }
    size_ = kept;
  }

  constexpr int size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool full() const { return size_ == Capacity; }
  constexpr auto& operator[](this auto& self, int index) { return self.items_[index]; }
  constexpr auto& back(this auto& self) { return self.items_[self.size_ - 1]; }
  constexpr auto* begin(this auto& self) { return self.items_.data(); }
  constexpr auto* end(this auto& self) { return self.items_.data() + self.size_; }

  template <class Visitor>
  void visit_live(Visitor visit) const {
    visit("size", size_);
    visit("", std::span{begin(), end()});
  }

 private:
  std::array<T, Capacity> items_{};
  std::int32_t size_ = 0;
};

}  // namespace afterglow
