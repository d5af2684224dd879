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

/// Adds a sample, brought to `sample_rate`.
void add_sample(std::vector<Block>& blocks, const Sample& sample) {
  const std::size_t count = sample.steps.data.size() / 2;
  std::vector<float> levels(count + 3);  // With the silence on each side that the curves read.
  std::int16_t level = 0;
  for (std::size_t place = 0; place < count; ++place) {
    level =
        static_cast<std::int16_t>(level + sample.steps[place] * 256 + sample.steps[count + place]);
    levels[place + 1] = static_cast<float>(level) / 32'768 * sample.volume;
  }
  const std::uint64_t frames = std::uint64_t{count} * sample_rate / sample.rate;
  blocks.resize(std::max<std::size_t>(blocks.size(), frames / block_frames + 2));
  for (std::uint64_t frame = 0; frame < frames; ++frame) {
    const float* near = &levels[frame * sample.rate / sample_rate];
    const float share = static_cast<float>(frame * sample.rate % sample_rate) / sample_rate;
    blocks[frame / block_frames][frame % block_frames] +=
        curve_through(near[0], near[1], near[2], near[3], share);
  }
}

}  // namespace

Clip bake(const SoundEffect& effect) {
  std::vector<Block> blocks = synthesise(effect.tones);
  if (effect.sample) add_sample(blocks, *effect.sample);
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
