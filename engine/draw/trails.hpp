// Round dots of light, up to millions a frame, on a picture that is kept and fades by time.
//
//   trails.begin(frame.seconds);
//   trails.add(at, radius, colour);
//   frame.draw.trails(trails);
#pragma once

#include <memory>
#include <span>

#include "afterglow/draw/image.hpp"

namespace afterglow {

/// Adds `colour * (1 - (distance / radius)^2)^2` to the pixels around it. All zeros is nothing.
struct Dot {
  static constexpr float place_steps = 32;  ///< To a unit.
  static constexpr float margin = 32;  ///< A place counts from so far left of and above (0, 0).
  static constexpr float radius_steps = 8;
  /// In pixels. A smaller dot would twinkle as it moved, so it is widened to this and dimmed.
  static constexpr float least_radius = 1.25F;

  std::uint32_t place;  ///< x, and y in the high half.
  std::uint32_t look;   ///< From the low byte up: red, green, blue and the radius.

  static constexpr std::uint32_t look_of(float radius, Pixel colour) {
    const std::uint32_t steps = channel_byte(radius * radius_steps / 255);
    return colour.red | colour.green << 8 | colour.blue << 16 | steps << 24;
  }
  constexpr float radius() const { return static_cast<float>(look >> 24) / radius_steps; }
  constexpr Pixel colour() const {
    return {static_cast<std::uint8_t>(look), static_cast<std::uint8_t>(look >> 8),
            static_cast<std::uint8_t>(look >> 16)};
  }
};

/// What a frame does to each channel of the kept picture: `floor(level * keep + dither - drain)`.
/// Rounding to the nearest would leave a faint level there for ever, and more so on a fast display.
struct Fade {
  float keep = 0;
  float dither = 0;  ///< In [0, 1), and spread evenly over the frames.
  float drain = 0;
};

struct TrailOptions {
  float keep = 0.75F;  ///< The share of the picture that is left after 1/60 s; under 1.
  int most_dots = 16'384;
};

class Trails {
 public:
  explicit Trails(TrailOptions options = {});

  /// Starts a frame that comes `seconds` after the last. At 0 the picture stays as it is.
  void begin(float seconds);
  /// The radius is under 32 units. A dot that does not fit is left out.
  void add(Vec2 at, float radius, Colour colour);
  /// Room for `count` dots, or as many as fit, to be filled with colours times `exposure()`.
  std::span<Dot> take(int count);
  /// Makes up for the frame's length, so that a trail is as bright at any refresh rate.
  float exposure() const { return exposure_; }
  /// The next frame starts from darkness.
  void clear() { cleared_ = true; }

  // For back ends, which fade their picture and add the dots once for each `frame()`.
  int frame() const { return frame_; }
  Fade fade() const { return fade_; }
  std::span<const Dot> dots() const { return {dots_.get(), dots_.get() + count_}; }
  int most_dots() const { return options_.most_dots; }

 private:
  TrailOptions options_;
  std::unique_ptr<Dot[]> dots_;  ///< Left untouched, and so not resident, until they are needed.
  int count_ = 0;
  int frame_ = 0;
  Fade fade_;
  float exposure_ = 1;
  bool cleared_ = true;
};

#ifdef __EMSCRIPTEN__
/// True only in a module that shows trails. From any other, the linker drops the back ends' part.
extern const bool trails_linked;
#else
inline constexpr bool trails_linked = true;
#endif

}  // namespace afterglow
