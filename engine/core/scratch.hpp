#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>

namespace afterglow {

/// Memory for the length of one tick, handed out without allocating.
class Scratch {
 public:
  /// Blocks are aligned for any vector, and a vector may be read across their end.
  static constexpr std::size_t alignment = 64;

  explicit Scratch(std::size_t capacity);

  /// Room for `count` values, holding rubbish. Running out is a broken invariant.
  template <class T>
  std::span<T> take(std::size_t count) {
    static_assert(std::is_trivially_copyable_v<T>);
    return {reinterpret_cast<T*>(take_bytes(count * sizeof(T))), count};
  }

  /// Gives back, at the end of a scope, all that was taken during it.
  class Scope {
   public:
    explicit Scope(Scratch& scratch) : scratch_(scratch), used_(scratch.used_) {}
    Scope(const Scope&) = delete;
    ~Scope() { scratch_.used_ = used_; }

   private:
    Scratch& scratch_;
    std::size_t used_;
  };

  std::size_t available() const { return memory_.size() - used_; }
  void reset() { used_ = 0; }
  /// Overwrites all that was ever handed out, so that a test notices a tick that relies on it.
  void poison(std::byte pattern);

 private:
  std::byte* take_bytes(std::size_t count);

  std::unique_ptr<std::byte[]> block_;
  std::span<std::byte> memory_;
  std::size_t used_ = 0;
  std::size_t most_used_ = 0;
};

}  // namespace afterglow
