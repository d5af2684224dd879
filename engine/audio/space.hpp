#pragma once

#include <vector>

#include "afterglow/audio/signal.hpp"

namespace afterglow::audio {

/// An echo that bounces from left to right, in a reverberant hall.
class Space {
 public:
  explicit Space(float longest_echo_seconds);

  /// Forgets what was ringing. `echo_seconds` is no more than the longest.
  void reset(float echo_seconds);
  /// Adds what `send` stirs up to `direct`.
  void apply(Bus& bus);

 private:
  /// A delay that is a block long or more, and dulls what it carries.
  struct Line {
    std::vector<float> ring;
    int length = 0;
    int at = 0;
    float dulled = 0;

    Block read() const;
    void write(const Block& signal);
  };

  std::array<Line, 2> echoes_;
  std::array<Line, 8> hall_;
};

}  // namespace afterglow::audio
