// What `sprites`, `sprites-mixed` and their native peers share. peers/sprites.ts is the same in
// JavaScript.
#pragma once

#include <array>
#include <vector>

#include "afterglow/core/maths.hpp"
#include "afterglow/draw/image.hpp"
#include "bench/scene.hpp"

namespace afterglow::bench {

inline constexpr int frame_width = 720;
inline constexpr int frame_height = 1280;

inline Schedule sprites_schedule(const Options& options) {
  return options.submit ? Schedule{.warm_up = 30, .steps = 150}
                        : Schedule{.warm_up = 5, .steps = 40};
}

/// A round patch of light, `colour(x, y)` at its brightest. Colours run from 0 to 255.
Image glow_texture(int side, auto colour) {
  Image image = Image::blank(side, side);
  const float middle = (side - 1) / 2.0F;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const float level = square(std::max(0.0F, 1 - length({x - middle, y - middle}) * 2 / side));
      const auto byte = [&](int full) { return channel_byte(full * level / 255); };
      const auto [red, green, blue] = colour(x, y);
      image.at(x, y) = {byte(red), byte(green), byte(blue), 0};
    }
  }
  return image;
}

inline Image plain_texture() {
  return glow_texture(16, [](int, int) { return std::array{64, 160, 255}; });
}

inline Image lopsided_texture(int side) {
  return glow_texture(
      side, [&](int x, int y) { return std::array{256 * x / side, 160, 255 - 256 * y / side}; });
}

struct Movers {
  /// What only `sprites-mixed` has.
  struct Pose {
    Colour tint;
    float scale = 1;
    float angle = 0;
    float spin = 0;  ///< Radians a frame.
  };

  /// The range of a place, which is 8 pixels above and to the left of the sprite's middle.
  static constexpr Vec2 most{704, 1264};
  static constexpr Vec2 to_middle{8, 8};

  std::vector<Vec2> places;
  std::vector<Vec2> velocities;
  std::vector<Pose> poses;

  Movers(const Options& options, bool mixed) {
    Generator r{options.seed};
    for (int index = 0; index < options.n; ++index) {
      // The items of a braced list are evaluated in order.
      places.push_back({most.x * r.next(), most.y * r.next()});
      velocities.push_back({8 * r.next() - 4, 8 * r.next() - 4});
      if (!mixed) continue;
      poses.push_back({{r.next(), r.next(), r.next()},
                       0.5F + r.next(),
                       tau * r.next(),
                       0.2F * r.next() - 0.1F});
    }
  }

  void move() {
    Vec2* __restrict place = places.data();
    Vec2* __restrict velocity = velocities.data();
    for (std::size_t index = 0, count = places.size(); index < count; ++index) {
      bounce(place[index].x, velocity[index].x, most.x);
      bounce(place[index].y, velocity[index].y, most.y);
    }
    for (Pose& pose : poses) pose.angle += pose.spin;
  }

  /// The check of `--submit`, where nothing is drawn.
  double mean_y() const {
    double sum = 0;
    for (const Vec2 place : places) sum += place.y;
    return sum / static_cast<double>(places.size());
  }
};

}  // namespace afterglow::bench
