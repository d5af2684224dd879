#include <gtest/gtest.h>

#include "tests/audio/listen.hpp"

namespace afterglow {
namespace {

Recording steady(Tone tone) {
  tone.hold = 1;
  return record({.tones = {tone}}, 0.5).between(0.25, 0.5);
}

TEST(Tone, EveryWaveIsInTune) {
  for (const Waveform wave :
       {Waveform::sine, Waveform::triangle, Waveform::saw, Waveform::square}) {
    for (const float hertz : {55.0F, 440.0F, 3520.0F}) {
      const double heard = steady({.wave = wave, .pitch = hertz, .cutoff = hertz * 2}).pitch();
      EXPECT_NEAR(1200 * std::log2(heard / hertz), 0, 1) << "cents, at " << hertz;
    }
  }
}

TEST(Tone, HighHarmonicsDoNotFoldBackAsAliases) {
  // Unrounded, the 15th harmonic of 3100 Hz comes back at 1500 Hz, only 24 dB down (triangle: 47).
  for (const Waveform wave : {Waveform::triangle, Waveform::saw, Waveform::square}) {
    const Recording heard = steady({.wave = wave, .pitch = 3100});
    EXPECT_LT(decibels(heard.level_at(1500) / heard.level_at(3100)), -70);
  }
}

TEST(Tone, FiltersPassTheirBandAndResonate) {
  const auto gain = [](Passband pass, float hertz, float resonance = 0) {
    const Tone tone{
        .volume = 0.05F, .pitch = hertz, .pass = pass, .cutoff = 1000, .resonance = resonance};
    return decibels(steady(tone).level_at(hertz) / 0.05);
  };
  EXPECT_NEAR(gain(Passband::low, 250), 0, 0.5);
  EXPECT_NEAR(gain(Passband::low, 1000), -3, 0.5);
  EXPECT_NEAR(gain(Passband::low, 4000), -24, 1);
  EXPECT_NEAR(gain(Passband::high, 250), -24, 1);
  EXPECT_NEAR(gain(Passband::high, 4000), 0, 0.5);
  EXPECT_NEAR(gain(Passband::band, 1000), 0, 0.5);
  EXPECT_LT(gain(Passband::band, 4000), -8);
  EXPECT_NEAR(gain(Passband::low, 1000, 1), 20, 0.5);
}

TEST(Tone, BendSettlesAndSlideGoesOn) {
  const Recording bent = record({.tones = {{.bend = 12, .glide = 1, .hold = 2}}}, 1.5);
  EXPECT_GT(bent.between(0, 0.02).pitch(), 800);
  EXPECT_NEAR(bent.between(1.2, 1.5).pitch(), 440, 0.5);
  const Recording slid = record({.tones = {{.slide = 12, .hold = 2}}}, 1.5);
  EXPECT_NEAR(slid.between(0.98, 1.02).pitch(), 880, 4);
}

TEST(Tone, FallsToItsSustainThenDecaysToSilence) {
  const Recording heard = record({.tones = {{.hold = 1, .sustain = 0.5F, .decay = 0.6F}}}, 2);
  EXPECT_NEAR(heard.between(0.9, 1).peak(), 0.25, 0.01);
  EXPECT_NEAR(decibels(heard.between(1.2, 1.3).peak() / 0.25), -20, 1);
  EXPECT_LT(heard.between(1.7, 2).peak(), 1e-5);
}

TEST(Tone, FmAndDetuneAddTheirPartials) {
  EXPECT_LT(steady({.pitch = 1000}).level_at(3000), 1e-3);
  EXPECT_GT(steady({.pitch = 1000, .fm = 1, .fm_ratio = 2}).level_at(3000), 0.1);
  const Recording detuned = steady({.pitch = 1000, .detune = 50});
  EXPECT_GT(detuned.level_at(1029.3), 0.3);
  EXPECT_GT(detuned.level_at(971.5), 0.3);
}

TEST(Tone, IsStruckOnceForEachOfItsNotes) {
  const Recording heard = record(
      {.tones = {{.start = 0.1F, .hold = 0.1F, .decay = 0.01F, .notes = {0, 12}, .spacing = 0.2F}}},
      0.6);
  ASSERT_EQ(heard.onsets().size(), 2U);
  EXPECT_NEAR(heard.onsets()[0], 0.1, 0.004);
  EXPECT_NEAR(heard.between(0.32, 0.4).pitch(), 880, 1);
}

}  // namespace
}  // namespace afterglow
