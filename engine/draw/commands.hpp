// What a draw list holds, as the back ends read it.
#pragma once

#include <cstdint>
#include <vector>

#include "afterglow/draw/atlas.hpp"

namespace afterglow {

/// The point (u, v) of the sprite's `Region::bounds` lands at `position + across * u + down * v`.
/// A pixel whose centre is inside gets the bilinear sample times the tint, channel by channel.
struct Quad {
  Vec2 position;
  Vec2 across;
  Vec2 down;
  Pixel tint;  ///< Alpha is 0 whenever the quad only adds light.
  Sprite sprite;
};

struct Command {
  enum class Kind : std::uint8_t {
    quads,   ///< `count` quads from `first` on.
    crowd,   ///< `model` again for each of `count` points from `first` on, moved by `point * zoom`.
    layer,   ///< The layer numbered `first`, moved by `model.position` rounded to whole pixels.
    trails,  ///< The picture that `DrawList::shown_trails` keeps, added as light.
  };

  Kind kind = Kind::quads;
  int first = 0;
  int count = 0;
  Quad model;
  float zoom = 1;
};

/// A back end keeps these quads drawn, on a clear image that is aligned with the frame's pixels
/// and covers `area`, until the version, the atlas or the frame's size changes.
struct LayerContents {
  Rect area;
  std::vector<Quad> quads;
  int version = 0;
  std::uint64_t key = 0;
};

}  // namespace afterglow
