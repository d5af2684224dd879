#include "afterglow/audio/limiter.hpp"

namespace afterglow::audio {

StereoBlock Limiter::apply(StereoBlock signal) {
  float peak = ceiling;
  for (int side = 0; side < 2; ++side) {
    rumble_filters_[side].apply(signal[side], Passband::high, 18, 0);
    for (const float sample : signal[side]) peak = std::max(peak, std::abs(sample));
  }
  std::shift_left(waiting_.begin(), waiting_.end(), 1);
  waiting_.back() = {signal, ceiling / peak};

  // The gain must be low enough both as each block starts and as it ends.
  const float before = gain_;
  if (hold_ > 0) --hold_;
  if (hold_ == 0) gain_ = mix(1, gain_, decayed(block_seconds, 1));
  for (int ahead = 0; ahead <= lookahead_blocks; ++ahead) {
    const float most = waiting_[ahead].most_gain;
    const float on_course =
        most < before ? mix(before, most, 1 / static_cast<float>(std::max(ahead, 1))) : most;
    gain_ = std::min(gain_, on_course);
    if (most < 1 && most < gain_ * 1.02F) hold_ = blocks_in(0.03F);
  }
  signal = waiting_.front().signal;
  for (Block& side : signal) fade(side, before, gain_);
  return signal;
}

}  // namespace afterglow::audio
