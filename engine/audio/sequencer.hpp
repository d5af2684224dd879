#pragma once

#include "afterglow/audio/score.hpp"
#include "afterglow/audio/space.hpp"
#include "afterglow/audio/voice.hpp"

namespace afterglow::audio {

/// Plays one score at a time, synthesising it as it goes.
class Sequencer {
 public:
  /// What should be heard. A score outlives its playing; null is silence.
  struct Request {
    const Score* score = nullptr;
    bool varied = false;
    float cutoff = 20'000;
  };

  StereoBlock render(const Request& request);

 private:
  void begin(const Request& request);
  void play_tick(bool varied);
  const Score::Passage& passage() const;
  void render_voices(Bus& bus);

  const Score* score_ = nullptr;
  const std::vector<int>* sequence_ = nullptr;  ///< The score's intro, order or variation.
  int place_ = 0;                               ///< In the sequence.
  int tick_ = 0;                                ///< The next to play, within the passage.
  double frames_to_tick_ = 0;
  Fader fader_;
  Fader pump_;
  Choir choir_;
  Space space_{1.0F};
  std::array<Filter, 2> filters_;
};

}  // namespace afterglow::audio
