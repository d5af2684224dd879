#pragma once

#include <array>
#include <deque>

#include "afterglow/draw/image.hpp"

namespace afterglow {

/// Counts flashes as WCAG 2.3.1 defines them: pairs of opposing changes of a tenth or more in
/// relative luminance, or of 20 in saturated red, over a part of the picture. Here the parts are a
/// sixteenth each, which on a phone at arm's length is about the area that the guideline allows.
class FlashMeter {
 public:
  explicit FlashMeter(int frames_a_second = 60) : frames_a_second_(frames_a_second) {}

  void see(const Image& image) {
    std::array<float, 2 * parts> levels{};
    const float share = 1.0F * parts / static_cast<float>(image.pixels.size());
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) {
        const Pixel pixel = image.at(x, y);
        const float red = linear_[pixel.red], green = linear_[pixel.green],
                    blue = linear_[pixel.blue];
        const int part = y * 4 / image.height * 4 + x * 4 / image.width;
        levels[part] += (0.2126F * red + 0.7152F * green + 0.0722F * blue) * share / 0.1F;
        levels[parts + part] += std::max(0.0F, red - green - blue) * share * 320 / 20;
      }
    }
    for (int index = 0; index < 2 * parts; ++index) follow(tracks_[index], levels[index]);
    ++frame_;
  }

  int most_in_a_second() const { return most_changes_ / 2; }

 private:
  static constexpr int parts = 16;

  struct Track {
    float extreme = 0;
    float direction = -1;
    std::deque<int> changes;
  };

  /// `level` is scaled so that 1 is a change that counts.
  void follow(Track& track, float level) {
    const float onward = (level - track.extreme) * track.direction;
    if (onward <= -1) {
      track.direction = -track.direction;
      track.changes.push_back(frame_);
    }
    if (onward <= -1 || onward > 0) track.extreme = level;
    while (!track.changes.empty() && track.changes.front() <= frame_ - frames_a_second_)
      track.changes.pop_front();
    most_changes_ = std::max(most_changes_, static_cast<int>(track.changes.size()));
  }

  std::array<float, 256> linear_ = [] {
    std::array<float, 256> table{};
    for (int level = 0; level < 256; ++level) {
      const float value = static_cast<float>(level) / 255;
      table[level] = value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
    }
    return table;
  }();
  std::array<Track, 2 * parts> tracks_;
  int frames_a_second_;
  int frame_ = 0;
  int most_changes_ = 0;
};

}  // namespace afterglow
