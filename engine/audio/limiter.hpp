#pragma once

#include "afterglow/audio/signal.hpp"

namespace afterglow::audio {

/// Takes out DC, and turns the level down ahead of any peak that would pass the ceiling.
class Limiter {
 public:
  /// Short of full scale, to leave room for a device's resampling.
  static constexpr float ceiling = 0.89F;
  static constexpr int lookahead_blocks = 3;

  /// Gives back the block that went in `lookahead_blocks` ago.
  StereoBlock apply(StereoBlock signal);

 private:
  struct Waiting {
    StereoBlock signal{};
    float most_gain = 1;
  };

  std::array<Waiting, lookahead_blocks + 1> waiting_;  ///< Oldest first.
  std::array<Filter, 2> rumble_filters_;
  float gain_ = 1;
  int hold_ = 0;  ///< Blocks until the gain may rise, so that it does not follow a bass wave.
};

}  // namespace afterglow::audio
