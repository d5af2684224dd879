#pragma once

#include <cstdint>

#include "afterglow/core/maths.hpp"

namespace afterglow {

/// Channels in [0, 1], not premultiplied. In content, "#rrggbb" or "#rrggbbaa".
struct Colour {
  float red = 1;
  float green = 1;
  float blue = 1;
  float alpha = 1;

  /// The same colour with its opacity multiplied.
  constexpr Colour faded(float opacity) const { return {red, green, blue, alpha * opacity}; }

  friend constexpr bool operator==(Colour, Colour) = default;
};

/// `rgb(0x40a0ff)`
constexpr Colour rgb(std::uint32_t hex) {
  const auto channel = [hex](int shift) { return static_cast<float>((hex >> shift) & 255) / 255; };
  return {channel(16), channel(8), channel(0)};
}

inline constexpr Colour white{};
inline constexpr Colour black{0, 0, 0};

/// One colour tinted by another.
constexpr Colour operator*(Colour a, Colour b) {
  return {a.red * b.red, a.green * b.green, a.blue * b.blue, a.alpha * b.alpha};
}

constexpr Colour mix(Colour from, Colour to, float share) {
  return {mix(from.red, to.red, share), mix(from.green, to.green, share),
          mix(from.blue, to.blue, share), mix(from.alpha, to.alpha, share)};
}

}  // namespace afterglow
