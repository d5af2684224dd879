// What the synthesiser plays. Times are seconds, pitches and cutoffs hertz, intervals semitones.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "afterglow/content/fields.hpp"
#include "afterglow/core/result.hpp"

namespace afterglow {

inline constexpr int sample_rate = 48'000;

enum class Waveform : std::uint8_t { sine, triangle, saw, square, noise };
enum class Passband : std::uint8_t { low, band, high };

/// An oscillator, through a filter, under an envelope: one layer of an effect or an instrument.
struct Tone {
  using Share = Within<float, 0.0F, 1.0F>;
  using Seconds = Within<float, 0.0F, 8.0F>;
  using Interval = Within<float, -96.0F, 96.0F>;
  using Hertz = Within<float, 0.0F, 20'000.0F>;
  using Amount = Within<float, 0.0F, 64.0F>;

  Waveform wave = Waveform::sine;
  Share volume = 0.5F;
  Hertz pitch = 440;  ///< A song's notes take its place.
  Interval bend = 0;  ///< It starts this far off pitch, and settles over `glide`.
  Seconds glide = 0.1F;
  Interval slide = 0;  ///< A second, for as long as it sounds.
  Amount detune = 0;   ///< Cents: it is doubled, sharp on the right and flat on the left.
  Amount vibrato = 0;
  Amount vibrato_rate = 5.5F;
  Amount fm = 0;  ///< Radians by which a sine's phase is modulated; fades with the envelope.
  Amount fm_ratio = 2;
  Amount drive = 0;  ///< Saturation after the filter.

  Passband pass = Passband::low;
  Hertz cutoff = 0;  ///< 0 is no filter.
  Share resonance = 0;
  Interval sweep = 0;  ///< The cutoff starts this far off, and settles over `glide`.

  Seconds start = 0;
  Seconds attack = 0.002F;
  Seconds hold = 0;      ///< A song's note holds for its length, if that is more.
  Share sustain = 1;     ///< The level that it decays to while held.
  Seconds decay = 0.2F;  ///< To fall by 60 dB.

  std::vector<Interval> notes;  ///< It is struck once for each, `spacing` apart; none means [0].
  Seconds spacing = 0;

  /// From being played to falling silent, in an effect.
  float seconds() const;
  Result<> validate() const;
};

/// Recorded sound, in mono. A WAV file gives the first two fields.
struct Sample {
  static constexpr int lowest_rate = 4000;
  static constexpr int most_seconds = 60;

  Within<int, lowest_rate, sample_rate> rate;
  /// From each 16-bit level to the next: all the high bytes, then all the low. That compresses
  /// well, and a file of 8 bits pays nothing for the second half.
  Blob steps;
  Tone::Share volume = 1;

  Result<> validate() const;
};

/// `{.tones = {{.wave = Waveform::square, .pitch = 660, .slide = 24}}}`
struct SoundEffect {
  std::vector<Tone> tones;
  std::optional<Sample> sample;         ///< Mixed with the tones.
  Within<int, 1, 8> voices = 3;         ///< The most at once; one more ends the oldest.
  Tone::Seconds gap = 0.03F;            ///< A play that follows the last one sooner is dropped.
  Within<float, 0.0F, 12.0F> vary = 0;  ///< Each play is up to this interval off pitch.
  Tone::Share echo = 0;
  Tone::Share duck = 0;  ///< How far it pushes the music down.

  Result<> validate() const;
};

}  // namespace afterglow
