#include "afterglow/audio/sampler.hpp"

namespace afterglow::audio {
namespace {

constexpr float ending_seconds = 0.008F;

}  // namespace

float Sampler::Channel::weight() const {
  const double left = static_cast<double>(clip->samples.size()) - position;
  return static_cast<float>(left) * clip->scale * how.volume;
}

Block Sampler::Channel::read() {
  const auto sample_at = [&](int index) {
    const auto at = static_cast<std::size_t>(index);
    return at < clip->samples.size() ? static_cast<float>(clip->samples[at]) : 0;
  };
  Block signal;
  for (float& sample : signal) {
    const int index = static_cast<int>(position);
    sample = curve_through(sample_at(index - 1), sample_at(index), sample_at(index + 1),
                           sample_at(index + 2), static_cast<float>(position - index));
    position += how.pitch;
  }
  const float gain = clip->scale * how.volume;
  const float before = fader.level;
  fader.approach(ending ? 0 : 1, ending_seconds);
  fade(signal, before * gain, fader.level * gain);
  ++age;
  return signal;
}

void Sampler::start(const Clip& clip, Playing how) {
  Channel* free = nullptr;
  Channel* oldest_alike = nullptr;
  Channel* lightest = nullptr;
  int alike = 0;
  int playing = 0;
  for (Channel& channel : channels_) {
    if (!channel.clip) free = &channel;
    if (!channel.clip || channel.ending) continue;
    ++playing;
    if (!lightest || channel.weight() < lightest->weight()) lightest = &channel;
    if (channel.clip != &clip) continue;
    if (channel.age < clip.gap_blocks) return;
    ++alike;
    if (!oldest_alike || channel.age > oldest_alike->age) oldest_alike = &channel;
  }
  if (!free) return;
  if (oldest_alike && alike >= clip.voices) {
    oldest_alike->ending = true;
  } else if (playing >= most_playing) {
    lightest->ending = true;
  }
  how.pitch *= interval_ratio(random_.between(-clip.vary, clip.vary));
  *free = {.clip = &clip, .how = how};
}

void Sampler::stop_all() {
  for (Channel& channel : channels_) {
    channel.ending = true;
    if (channel.age == 0) channel.clip = nullptr;
  }
}

StereoBlock Sampler::render() {
  Bus bus;
  duck_ = 0;
  for (Channel& channel : channels_) {
    if (!channel.clip) continue;
    const Clip& clip = *channel.clip;
    bus.add(channel.read(), channel.how.pan, clip.echo);
    const float left = 1 - static_cast<float>(channel.position) / std::ssize(clip.samples);
    duck_ = std::max(duck_, clip.duck * saturate(left * 2) * saturate(channel.how.volume));
    // A clip that is shorter than its gap keeps the channel, to keep the gap.
    if (channel.fader.level == 0 || (left <= 0 && channel.age >= clip.gap_blocks)) {
      channel.clip = nullptr;
    }
  }
  space_.apply(bus);
  return bus.direct;
}

}  // namespace afterglow::audio
