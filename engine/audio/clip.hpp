#pragma once

#include <cstdint>
#include <vector>

#include "afterglow/audio/tone.hpp"

namespace afterglow::audio {

/// An effect as samples, which is all that the sampler knows of it, whatever made them.
struct Clip {
  std::vector<std::int16_t> samples;  ///< Mono, at `sample_rate`.
  float scale = 0;                    ///< The level of a sample of 1.
  int voices = 1;
  int gap_blocks = 0;
  float vary = 0;
  float echo = 0;
  float duck = 0;
};

Clip bake(const SoundEffect& effect);

}  // namespace afterglow::audio
