// Pictures from PNG files, and the animations that are cut from them.
#pragma once

#include <vector>

#include "afterglow/content/fields.hpp"
#include "afterglow/core/result.hpp"
#include "afterglow/draw/atlas.hpp"

namespace afterglow {

enum class Repeat : std::uint8_t {
  loop,
  once,    ///< It stays on the last frame.
  bounce,  ///< Forward, then backward.
};

/// A picture of one frame or of a grid of them, read row by row. The PNG file gives the first four
/// fields, and a table of the same name may give the rest.
struct SpriteSheet {
  static constexpr int largest_side = 2048;
  static constexpr int most_colours = 256;

  Within<int, 1, largest_side> width, height;
  Blob palette;  ///< A `Pixel` for each colour; empty where there are too many.
  Blob pixels;   ///< A place in the palette for each pixel, or else a `Pixel`.

  Within<int, 1, 64> columns, rows;
  Within<float, 0.0F, 1000.0F> rate = 12;  ///< Frames a second.
  Repeat repeat = Repeat::loop;
  Within<float, 0.01F, 100.0F> scale = 1;  ///< Units to a pixel.

  int frame_count() const { return columns * rows; }
  Image frame(int index) const;
  Result<> validate() const;
};

/// The frames of a sheet as sprites, each with its origin in its middle.
class Animation {
 public:
  /// One frame, of the default sprite.
  Animation() = default;
  Animation(Atlas& atlas, const SpriteSheet& sheet);

  /// The frame that shows this long after the start.
  Sprite at(float seconds) const;
  /// By number. One that is out of range gives the first or the last.
  Sprite frame(int index) const { return frames_[std::clamp(index, 0, frame_count() - 1)]; }
  /// From the first frame at 0 to the last at 1: for banking, aiming or damage.
  Sprite pose(float share) const;

  int frame_count() const { return static_cast<int>(frames_.size()); }
  /// Whether every frame has had its time.
  bool has_played(float seconds) const { return seconds * rate_ >= frame_count(); }
  /// Of a frame, in units.
  Vec2 size() const { return size_; }

 private:
  std::vector<Sprite> frames_{Sprite{}};
  Vec2 size_{1, 1};
  float rate_ = 0;
  Repeat repeat_ = Repeat::loop;
};

}  // namespace afterglow
