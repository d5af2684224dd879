#pragma once

#include "afterglow/audio/clip.hpp"
#include "afterglow/audio/mixer.hpp"
#include "afterglow/audio/space.hpp"

namespace afterglow::audio {

/// Plays clips, and keeps each within its own limits so that none crowds out the rest.
class Sampler {
 public:
  /// The clip outlives its playing, and `how` is within its stated ranges.
  void start(const Clip& clip, Playing how);
  void stop_all();
  StereoBlock render();

  /// How far the clips of the last block ask for the music to be pushed down.
  float duck() const { return duck_; }

 private:
  struct Channel {
    const Clip* clip = nullptr;  ///< Null when free.
    Playing how;
    double position = 0;  ///< In samples.
    int age = 0;          ///< In blocks.
    bool ending = false;
    Fader fader{1};

    /// How much would be lost if it ended now.
    float weight() const;
    Block read();
  };

  /// The rest of the channels are for those that fade out to make room.
  static constexpr int most_playing = 32;

  std::array<Channel, 64> channels_;
  Space space_{0.125F};
  Random random_ = Random::seeded(1);
  float duck_ = 0;
};

}  // namespace afterglow::audio
