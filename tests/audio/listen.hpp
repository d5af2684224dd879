// Ears for the tests: recordings, and measurements of them.
#pragma once

#include <cmath>
#include <complex>
#include <numbers>
#include <vector>

#include "afterglow/audio/mixer.hpp"

namespace afterglow {

inline int frames_in(double seconds) { return static_cast<int>(seconds * sample_rate); }
inline double decibels(double ratio) { return 20 * std::log10(ratio); }

/// One side of what a mixer played.
struct Recording {
  std::vector<float> samples;

  /// Adds the next `seconds`.
  Recording& take(Mixer& mixer, double seconds, std::size_t side = 0) {
    std::vector<float> stereo(2 * static_cast<std::size_t>(frames_in(seconds)));
    mixer.mix(stereo);
    for (std::size_t at = side; at < stereo.size(); at += 2) samples.push_back(stereo[at]);
    return *this;
  }

  Recording between(double from, double to) const {
    return {{samples.begin() + frames_in(from), samples.begin() + frames_in(to)}};
  }

  /// NaN if any sample is.
  double peak() const {
    double most = 0;
    for (const float sample : samples) {
      if (std::isnan(sample)) return sample;
      most = std::max<double>(most, std::abs(sample));
    }
    return most;
  }

  double rms() const {
    double sum = 0;
    for (const float sample : samples) sum += sample * sample;
    return std::sqrt(sum / static_cast<double>(samples.size()));
  }

  /// The amplitude at one frequency, through a Hann window.
  double level_at(double hertz) const {
    constexpr double turn = 2 * std::numbers::pi;
    const auto size = static_cast<double>(samples.size());
    std::complex<double> sum;
    for (double at = 0; const float sample : samples) {
      sum += std::polar(1 - std::cos(turn * at / size), turn * hertz * at / sample_rate) *
             double{sample};
      ++at;
    }
    return 2 * std::abs(sum) / size;
  }

  /// Of a plain wave, from its upward zero crossings.
  double pitch() const {
    std::vector<double> crossings;
    for (std::size_t at = 1; at < samples.size(); ++at) {
      if (samples[at - 1] < 0 && samples[at] >= 0) {
        crossings.push_back(static_cast<double>(at) -
                            samples[at] / (samples[at] - samples[at - 1]));
      }
    }
    if (crossings.size() < 2) return 0;
    return static_cast<double>(crossings.size() - 1) * sample_rate /
           (crossings.back() - crossings.front());
  }

  /// The largest step between neighbours, which a click makes large.
  double steepest() const {
    float most = 0;
    for (std::size_t at = 1; at < samples.size(); ++at) {
      most = std::max(most, std::abs(samples[at] - samples[at - 1]));
    }
    return most;
  }

  /// The times at which sound follows a hush of 20 ms.
  std::vector<double> onsets() const {
    std::vector<double> times;
    double last_heard = -1;
    for (std::size_t at = 0; at < samples.size(); ++at) {
      if (std::abs(samples[at]) < 0.05F) continue;
      const double time = static_cast<double>(at) / sample_rate;
      if (time - last_heard > 0.02) times.push_back(time);
      last_heard = time;
    }
    return times;
  }
};

inline Recording record(Mixer& mixer, double seconds) { return Recording{}.take(mixer, seconds); }

inline Recording record(const SoundEffect& effect, double seconds, Playing how = {}) {
  Mixer mixer;
  mixer.play(mixer.add(effect), how);
  return record(mixer, seconds);
}

/// Of the loudest 50 ms, in decibels.
inline double loudness_of(const SoundEffect& effect) {
  const Recording heard = record(effect, 1.5);
  double loudest = 0;
  for (int step = 0; step < 28; ++step) {
    loudest = std::max(loudest, heard.between(0.05 * step, 0.05 * (step + 1)).rms());
  }
  return decibels(loudest);
}

inline Recording record(const Song& song, double seconds) {
  Mixer mixer;
  mixer.set_music(mixer.add(song));
  return record(mixer, seconds);
}

/// A sine of amplitude 0.25 that lasts for two seconds.
inline SoundEffect drone(float hertz) {
  return {.tones = {{.volume = 0.25F, .pitch = hertz, .attack = 0.01F, .hold = 2}}};
}

/// One sine at 120 beats a minute, so that a bar is two seconds.
inline Song tune(const char* notes, const char* varied_notes = "e5", const char* chords = "") {
  return {.tracks = {{"lead", {.tones = {{.volume = 0.25F, .decay = 0.02F}}}}},
          .sections = {{.name = "verse", .chords = chords, .parts = {{"lead", notes}}},
                       {.name = "boss", .parts = {{"lead", varied_notes}}}},
          .order = "verse",
          .variation = "boss"};
}

}  // namespace afterglow
