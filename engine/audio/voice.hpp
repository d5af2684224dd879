#pragma once

#include "afterglow/audio/signal.hpp"
#include "afterglow/core/random.hpp"

namespace afterglow::audio {

/// How a tone is played this once.
struct Strike {
  float pitch = 0;     ///< In hertz; 0 leaves the tone's own.
  float seconds = 0;   ///< For which the note is held.
  float strength = 1;  ///< Scales the volume, and a low-pass cutoff.
  int track = 0;
};

/// One oscillator of a tone, as it sounds. The tone outlives it.
class Voice {
 public:
  Voice() = default;
  /// `side` is -1 or 1 for the halves of a detuned tone, and otherwise 0.
  Voice(const Tone& tone, const Strike& strike, float interval, float delay, float side,
        Random random);

  bool sounding() const { return tone_ != nullptr; }
  int track() const { return strike_.track; }
  float side() const { return side_; }

  /// False while it waits for its start, when `out` is left as it was.
  bool render(Block& out);

 private:
  void oscillate(Block& out, float step);
  void advance_envelope();

  const Tone* tone_ = nullptr;
  Strike strike_;
  float side_ = 0;
  int age_ = 0;      ///< In blocks; negative until it starts.
  float phase_ = 0;  ///< In turns.
  float modulator_phase_ = 0;
  float level_ = 0;
  Filter filter_;
  Random random_;
};

/// The voices of a song, or of an effect that is being baked.
struct Choir {
  std::array<Voice, 96> voices;
  Random random = Random::seeded(1);

  /// A note that finds no free voice is left out: cutting another short would click.
  void strike(const Tone& tone, const Strike& strike);
};

}  // namespace afterglow::audio
