#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "afterglow/core/colour.hpp"

namespace afterglow {

/// Premultiplied: drawing gives `source + below * (1 - source.alpha)`. A pixel with colour and no
/// alpha is therefore pure light, and one blend rule serves both added and covering sprites.
struct Pixel {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;

  friend constexpr bool operator==(Pixel, Pixel) = default;
};

/// A channel in [0, 1] as the nearest byte.
constexpr std::uint8_t channel_byte(float value) {
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and lround does not vectorise.
  return static_cast<std::uint8_t>(std::min(std::max(0.0F, value), 1.0F) * 255 + 0.5F);
}

constexpr Pixel premultiplied(Colour colour) {
  return {channel_byte(colour.red * colour.alpha), channel_byte(colour.green * colour.alpha),
          channel_byte(colour.blue * colour.alpha), channel_byte(colour.alpha)};
}

/// Rows from the top, with no gaps.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Pixel> pixels;

  static Image blank(int width, int height) {
    return {width, height, std::vector<Pixel>(static_cast<std::size_t>(width) * height)};
  }

  auto& at(this auto& self, int x, int y) {
    return self.pixels[static_cast<std::size_t>(y) * self.width + x];
  }
};

}  // namespace afterglow
