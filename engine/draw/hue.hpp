#pragma once

#include "afterglow/core/colour.hpp"

namespace afterglow {

/// The colour at so many degrees round the wheel: red at 0, green at 120 and blue at 240.
/// `paleness` takes it toward white. Blues get some green, or they would be lost against black.
inline Colour of_hue(float degrees, float paleness = 0) {
  const auto channel = [&](float middle) {
    const float turns = (degrees - middle) / 360;
    return mix(saturate(2 - 6 * std::abs(turns - std::floor(turns + 0.5F))), 1, paleness);
  };
  return {channel(0), std::max(channel(120), channel(240) * (0.5F - 0.3F * channel(0))),
          channel(240)};
}

}  // namespace afterglow
