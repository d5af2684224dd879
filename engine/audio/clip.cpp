#include "afterglow/audio/clip.hpp"

#include "afterglow/audio/voice.hpp"

namespace afterglow::audio {
namespace {

std::vector<Block> synthesise(const std::vector<Tone>& tones) {
  float seconds = 0;
  for (const Tone& tone : tones) seconds = std::max(seconds, tone.seconds());
  constexpr int rounding_blocks = 8;
  std::vector<Block> blocks(blocks_in(seconds) + rounding_blocks);

  Choir choir;
  for (const Tone& tone : tones) {
    choir.strike(tone, {});
    for (Voice& voice : choir.voices) {
      for (auto block = blocks.begin(); voice.sounding() && block != blocks.end(); ++block) {
        Block signal;
        if (!voice.render(signal)) continue;
        for (int frame = 0; frame < block_frames; ++frame) (*block)[frame] += signal[frame];
      }
    }
  }
  return blocks;
}

}  // namespace

Clip bake(const SoundEffect& effect) {
  const std::vector<Block> blocks = synthesise(effect.tones);
  float peak = 1e-6F;
  for (const Block& block : blocks) {
    for (const float sample : block) peak = std::max(peak, std::abs(sample));
  }
  Clip clip{.samples = std::vector<std::int16_t>(blocks.size() * block_frames),
            .scale = peak / 32'000,
            .voices = effect.voices,
            .gap_blocks = blocks_in(effect.gap),
            .vary = effect.vary,
            .echo = effect.echo,
            .duck = effect.duck};
  std::int16_t* out = clip.samples.data();
  for (const Block& block : blocks) {
    for (const float sample : block) *out++ = static_cast<std::int16_t>(sample / clip.scale);
  }
  return clip;
}

}  // namespace afterglow::audio
