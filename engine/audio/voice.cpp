#include "afterglow/audio/voice.hpp"

namespace afterglow::audio {
namespace {

constexpr float quietest_level = 0.002F;

/// 1 on a jump or a corner at phase 0, falling to 0 one frame from it on either side. Its powers
/// round them off (PolyBLEP and PolyBLAMP), which keeps harmonics from folding back as aliases.
float nearness(float phase, float period) {
  return std::max(0.0F, 1 - std::min(phase, 1 - phase) * period);
}

float saw(float phase, float period) {
  return 2 * phase - 1 + std::copysign(square(nearness(phase, period)), 0.5F - phase);
}

float triangle(float phase, float period) {
  const float top = nearness(phase, period);
  const float bottom = nearness(fraction(phase + 0.5F), period);
  const float rounding = square(bottom) * bottom - square(top) * top;
  return 4 * std::abs(phase - 0.5F) - 1 + rounding * (4 / (3 * period));
}

void saturate_block(Block& signal, float drive) {
  for (float& sample : signal) {
    const float driven = sample * (1 + drive);
    sample = driven / std::sqrt(1 + driven * driven);
  }
}

}  // namespace

Voice::Voice(const Tone& tone, const Strike& strike, float interval, float delay, float side,
             Random random)
    : tone_(&tone), strike_(strike), side_(side), age_(-blocks_in(delay)), random_(random) {
  strike_.pitch = (strike.pitch > 0 ? strike.pitch : tone.pitch.value) *
                  interval_ratio(interval + side * tone.detune / 100);
  strike_.seconds = std::max(strike.seconds, tone.attack + tone.hold);
  // Halves that always began in step would make every note swell alike.
  if (side > 0) phase_ = random_.between(-0.25F, 0.25F) + 1;
}

void Voice::oscillate(Block& out, float step) {
  const Tone& tone = *tone_;
  const float start = phase_;
  const float period = 1 / step;
  const auto fill = [&](auto shape) {
    for (int frame = 0; frame < block_frames; ++frame) {
      const float turns = step * static_cast<float>(frame);
      out[frame] = shape(fraction(start + turns), turns);
    }
  };
  switch (tone.wave) {
    case Waveform::sine:
      fill([depth = tone.fm * level_ / tau, ratio = tone.fm_ratio.value,
            modulator = modulator_phase_](float phase, float turns) {
        constexpr float never_negative = 16;
        const float push = depth * sine_of_turns(modulator + turns * ratio);
        return sine_of_turns(phase + push + never_negative);
      });
      break;
    case Waveform::triangle:
      fill([=](float phase, float) { return triangle(phase, period); });
      break;
    case Waveform::saw: fill([=](float phase, float) { return saw(phase, period); }); break;
    case Waveform::square:
      fill([=](float phase, float) {
        return saw(phase, period) - saw(fraction(phase + 0.5F), period);
      });
      break;
    case Waveform::noise:
      for (float& sample : out) sample = random_.between(-1, 1);
      break;
  }
  phase_ = fraction(start + step * block_frames);
  modulator_phase_ = fraction(modulator_phase_ + step * block_frames * tone.fm_ratio);
}

void Voice::advance_envelope() {
  const Tone& tone = *tone_;
  const int attack = std::max(1, blocks_in(tone.attack));
  if (++age_ <= attack) {
    level_ = static_cast<float>(age_) / static_cast<float>(attack);
    return;
  }
  const float floor = age_ <= blocks_in(strike_.seconds) ? tone.sustain.value : 0;
  level_ = mix(floor, level_, decayed(block_seconds, tone.decay));
  if (level_ < quietest_level && floor < quietest_level) level_ = 0;
}

bool Voice::render(Block& out) {
  if (age_ < 0) {
    ++age_;
    return false;
  }
  const Tone& tone = *tone_;
  const float seconds = static_cast<float>(age_) * block_seconds;
  const float unsettled = decayed(seconds, tone.glide);
  const float interval = tone.bend * unsettled + tone.slide * seconds +
                         tone.vibrato * sine_of_turns(seconds * tone.vibrato_rate);
  oscillate(out, std::clamp(strike_.pitch * interval_ratio(interval) / sample_rate, 1e-5F, 0.45F));

  if (tone.cutoff > 0) {
    const float accent = tone.pass == Passband::low ? strike_.strength : 1;
    const float cutoff = tone.cutoff * accent * interval_ratio(tone.sweep * unsettled);
    filter_.apply(out, tone.pass, cutoff, tone.resonance);
  }
  if (tone.drive > 0) saturate_block(out, tone.drive);

  const float gain = tone.volume * strike_.strength * (side_ == 0 ? 1 : 0.7F);
  const float before = level_;
  advance_envelope();
  fade(out, before * gain, level_ * gain);
  if (level_ == 0) tone_ = nullptr;
  return true;
}

void Choir::strike(const Tone& tone, const Strike& strike) {
  const int halves = tone.detune > 0 ? 2 : 1;
  const int needed = std::max(1, static_cast<int>(tone.notes.size())) * halves;
  int started = 0;
  for (Voice& voice : voices) {
    if (started == needed) break;
    if (voice.sounding()) continue;
    const int note = started / halves;
    const int side = halves == 1 ? 0 : started % 2 * 2 - 1;
    voice = {tone,
             strike,
             tone.notes.empty() ? 0 : tone.notes[note].value,
             tone.start + tone.spacing * static_cast<float>(note),
             static_cast<float>(side),
             Random::seeded(random.next())};
    ++started;
  }
}

}  // namespace afterglow::audio
