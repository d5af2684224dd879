// The arithmetic of sound. All of it is made in short blocks of one size, with controls moving
// once a block, so the output does not depend on how much a device asks for at a time.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "afterglow/audio/tone.hpp"
#include "afterglow/core/maths.hpp"

namespace afterglow::audio {

inline constexpr int block_frames = 32;
inline constexpr float block_seconds = float{block_frames} / sample_rate;

using Block = std::array<float, block_frames>;
using StereoBlock = std::array<Block, 2>;

/// Sound on its way into a `Space`.
struct Bus {
  StereoBlock direct{};
  Block send{};

  /// `pan` is from -1 to 1, at constant power; in the middle each side gets the whole signal.
  void add(const Block& signal, float pan, float echo);
};

/// For values that are not negative.
constexpr float fraction(float value) {
  return value - static_cast<float>(static_cast<int>(value));
}

/// Within 1e-4, and with no branch, so that loops over it are vectorised. `turns` is not negative.
constexpr float sine_of_turns(float turns) {
  const float x = 1 - 2 * fraction(turns);
  const float xx = x * x;
  return x * (1 - xx) * (3.1415191F + xx * (-2.024773F + xx * (0.5174913F - xx * 0.0636898F)));
}

/// A Catmull-Rom curve through four samples in a row, `share` of the way from `b` to `c`.
constexpr float curve_through(float a, float b, float c, float d, float share) {
  const float quadratic = 2 * a - 5 * b + 4 * c - d;
  const float cubic = 3 * (b - c) + d - a;
  return b + share / 2 * (c - a + share * (quadratic + share * cubic));
}

/// Two to a power, which is held within 60 of zero.
float power_of_two(float exponent);
inline float interval_ratio(float semitones) { return power_of_two(semitones / 12); }
/// What is left, after `elapsed`, of something that falls by 60 dB in `seconds`.
inline float decayed(float elapsed, float seconds) {
  return power_of_two(-10 * elapsed / std::max(seconds, 0.002F));
}

constexpr int blocks_in(float seconds) {
  return (static_cast<int>(seconds * sample_rate) + block_frames / 2) / block_frames;
}

/// Scales by a gain that moves evenly, to reach `to` on the last frame.
void fade(Block& signal, float from, float to);

/// A level that follows its target too slowly to click.
struct Fader {
  float level = 0;

  /// Moves on by one block, at a speed that goes from 0 to 1 in `seconds`.
  void approach(float target, float seconds);
  /// The same, scaling the block as it goes.
  void apply(StereoBlock& signal, float target, float seconds);
};

/// Two poles in state-variable form, which stays stable however fast the cutoff moves.
class Filter {
 public:
  void apply(Block& signal, Passband pass, float cutoff, float resonance);

 private:
  float band_ = 0;
  float low_ = 0;
};

/// Added to whatever feeds back, so that it never decays into slow subnormal numbers.
inline constexpr float inaudible = 1e-18F;

}  // namespace afterglow::audio
