#include "afterglow/audio/signal.hpp"

namespace afterglow::audio {

void Bus::add(const Block& signal, float pan, float echo) {
  const float left = std::sqrt(1 - pan);
  const float right = std::sqrt(1 + pan);
  for (int frame = 0; frame < block_frames; ++frame) {
    const float sample = signal[frame];
    direct[0][frame] += sample * left;
    direct[1][frame] += sample * right;
    send[frame] += sample * echo;
  }
}

float power_of_two(float exponent) {
  const float biased = std::clamp(exponent, -60.0F, 60.0F) + 127;
  const float x = fraction(biased);
  const auto whole = std::bit_cast<float>(static_cast<std::int32_t>(biased) << 23);
  return whole * (1 + x * (0.6930186F + x * (0.2414048F + x * (0.0520739F + x * 0.0135027F))));
}

void fade(Block& signal, float from, float to) {
  const float step = (to - from) / block_frames;
  for (int frame = 0; frame < block_frames; ++frame) {
    signal[frame] *= from + step * static_cast<float>(frame + 1);
  }
}

void Fader::approach(float target, float seconds) {
  const float step = block_seconds / seconds;
  level = std::clamp(target, level - step, level + step);
}

void Fader::apply(StereoBlock& signal, float target, float seconds) {
  const float from = level;
  approach(target, seconds);
  for (Block& side : signal) fade(side, from, level);
}

void Filter::apply(Block& signal, Passband pass, float cutoff, float resonance) {
  const float turns = std::clamp(cutoff, 10.0F, 21'000.0F) / (2 * sample_rate);
  const float tangent = sine_of_turns(turns) / sine_of_turns(turns + 0.25F);
  const float damping = mix(1.414F, 0.1F, resonance);
  const float scale = 2 / (1 + tangent * (tangent + damping));
  const float cross = tangent * scale;
  const float feed = tangent * cross;
  const float input_share = pass == Passband::high ? 1 : 0;
  const float band_share = pass == Passband::band ? damping : -damping * input_share;
  const float low_share = pass == Passband::low ? 1 : -input_share;

  // Multiplied out so that a frame waits on the last for one product and two sums only: that wait
  // is most of what music costs. The outputs lie halfway between one state and the next.
  float band = band_;
  float low = low_;
  for (float& sample : signal) {
    const float next_band = cross * sample + (scale - 1) * band - cross * low;
    const float next_low = feed * sample + (1 - feed) * low + cross * band;
    sample = sample * input_share + (band + next_band) * (band_share / 2) +
             (low + next_low) * (low_share / 2);
    band = next_band;
    low = next_low;
  }
  band_ = band + inaudible;
  low_ = low + inaudible;
}

}  // namespace afterglow::audio
