#pragma once

#include <bit>
#include <cstdint>

namespace afterglow {

/// The bounds of a random quantity: `.speed = {60, 220}`.
struct Range {
  float low = 0;
  float high = 0;
};

/// PCG32, as plain data. Draw once per statement: compilers order a call's arguments differently.
struct Random {
  std::uint64_t state = 0;

  static constexpr Random seeded(std::uint64_t seed) {
    Random random{seed};
    random.next();
    random.state ^= random.state >> 29;  // Neighbouring seeds must not start alike.
    random.next();
    return random;
  }

  constexpr std::uint32_t next() {
    const std::uint64_t old = state;
    state = old * 6364136223846793005U + 1442695040888963407U;
    return std::rotr(static_cast<std::uint32_t>((old ^ (old >> 18)) >> 27),
                     static_cast<int>(old >> 59));
  }

  /// In [0, 1).
  constexpr float unit() { return static_cast<float>(next() >> 8) * 0x1p-24F; }
  constexpr float between(float low, float high) { return low + (high - low) * unit(); }
  constexpr float within(Range range) { return between(range.low, range.high); }
  /// In [0, count).
  constexpr int below(int count) {
    return static_cast<int>((std::uint64_t{next()} * static_cast<std::uint32_t>(count)) >> 32);
  }
  constexpr bool chance(float probability) { return unit() < probability; }
};

}  // namespace afterglow
