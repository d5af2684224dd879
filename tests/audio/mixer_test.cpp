#include <gtest/gtest.h>

#include <atomic>
#include <limits>
#include <thread>

#include "afterglow/core/allocations.hpp"
#include "tests/audio/listen.hpp"

namespace afterglow {
namespace {

/// The steepest that one drone at 110 Hz gets by itself.
constexpr double drone_slope = 0.25 * 2 * std::numbers::pi * 110 / sample_rate;

SoundEffect roar(int variety) {
  return {.tones = {{.wave = static_cast<Waveform>(variety % 5),
                     .volume = 1,
                     .pitch = 30 + 37 * static_cast<float>(variety),
                     .cutoff = 900,
                     .resonance = 1,
                     .hold = 0.3F}},
          .voices = 8,
          .gap = 0,
          .echo = 1};
}

/// Every call that a game makes in play, at its most extreme.
void storm(Mixer& mixer, std::span<const Sound> sounds, Music music, Random& random) {
  for (int count = random.below(30); count > 0; --count) {
    const Sound sound = sounds[random.below(static_cast<int>(sounds.size()))];
    mixer.play(sound, {random.between(0, 9), random.between(-2, 2), random.between(0, 5)});
  }
  mixer.set_music(random.chance(0.5F) ? music : music.variation());
  mixer.set_ducked(random.chance(0.1F));
  mixer.set_paused(random.chance(0.02F));
  if (random.chance(0.02F)) mixer.stop_effects();
}

class Storm : public testing::Test {
 protected:
  Storm() {
    for (int variety = 0; variety < 40; ++variety) sounds.push_back(mixer.add(roar(variety)));
  }

  Mixer mixer;
  std::vector<Sound> sounds;
  Music music = mixer.add(tune("a4 c5 e5 a5"));
  Random random = Random::seeded(3);
};

TEST_F(Storm, NeverReachesFullScaleAndLeavesNoOffset) {
  Recording heard;
  for (int frame = 0; frame < 240; ++frame) {
    storm(mixer, sounds, music, random);
    heard.take(mixer, 1 / 60.0, frame % 2);
  }
  EXPECT_GT(heard.peak(), 0.8);
  EXPECT_LT(heard.peak(), 0.9);
  EXPECT_LT(heard.level_at(0), 0.01);
}

TEST_F(Storm, AllocatesNothing) {
  std::array<float, 1600> stereo;
  const AllocationCounter allocations;
  for (int frame = 0; frame < 120; ++frame) {
    storm(mixer, sounds, music, random);
    mixer.mix(stereo);
  }
  EXPECT_EQ(allocations.count(), 0);
}

TEST_F(Storm, MayBeMixedOnAnotherThreadWhileMoreIsAdded) {
  std::atomic<int> mixed = 0;
  Recording heard;
  std::thread device{[&] {
    for (; mixed < 400; ++mixed) heard.take(mixer, 0.005);
  }};
  for (int round = 0; mixed < 400; ++round) {
    if (round < 40) sounds.push_back(mixer.add(roar(40 + round)));
    storm(mixer, sounds, music, random);
    std::this_thread::yield();
  }
  device.join();
  EXPECT_LT(heard.peak(), 0.9);

  mixer.set_paused(false);
  mixer.stop_effects();
  record(mixer, 4);
  mixer.play(mixer.add(drone(5000)));
  EXPECT_GT(record(mixer, 0.2).level_at(5000), 0.1);
}

TEST(Mixer, LimitsByTurningDownNotByDistorting) {
  const Recording heard =
      record({.tones = {{.volume = 1, .pitch = 60, .hold = 2}}}, 1, {.volume = 4}).between(0.5, 1);
  EXPECT_NEAR(heard.level_at(60), 0.88, 0.02);
  EXPECT_LT(decibels(heard.level_at(180) / heard.level_at(60)), -50);
}

TEST(Mixer, ACrowdOfOneSoundLeavesAnotherAudible) {
  Mixer mixer;
  const Sound crowd = mixer.add(drone(317));
  const Sound lone = mixer.add(drone(2000));
  Recording heard;
  for (int frame = 0; frame < 60; ++frame) {
    for (int count = 0; count < 1000; ++count) mixer.play(crowd);
    if (frame == 10) mixer.play(lone);
    heard.take(mixer, 1 / 60.0);
  }
  EXPECT_GT(decibels(heard.between(0.5, 0.9).level_at(2000) / 0.25), -3);
}

TEST(Mixer, DropsAPlayThatFollowsWithinTheGap) {
  Mixer mixer;
  const Sound tick = mixer.add({.tones = {{.decay = 0.01F}}, .gap = 0.25F});
  Recording heard;
  for (int count = 0; count < 12; ++count) {
    mixer.play(tick);
    heard.take(mixer, 0.1);
  }
  EXPECT_EQ(heard.onsets().size(), 4U);
}

TEST(Mixer, StealsStopsAndChangesVolumeWithoutAClick) {
  Mixer mixer;
  SoundEffect effect = drone(110);
  effect.voices = 1;
  const Sound sound = mixer.add(effect);
  Recording heard;
  for (int count = 0; count < 30; ++count) {
    mixer.play(sound);
    heard.take(mixer, 0.0517);
    mixer.set_effects_volume(count % 7 == 5 ? 0 : 1);
    mixer.set_paused(count % 11 == 8);
  }
  mixer.stop_effects();
  heard.take(mixer, 0.3);
  EXPECT_LT(heard.steepest(), 2 * drone_slope);
  EXPECT_LT(heard.peak(), 0.35);
  EXPECT_LT(record(mixer, 0.1).peak(), 1e-4);
}

TEST(Mixer, AStopForgetsWhatPiledUpWhileTheDeviceWasLocked) {
  Mixer mixer;
  for (int count = 0; count < 300; ++count) {
    mixer.play(mixer.add({.tones = {{.pitch = 100 + static_cast<float>(count), .decay = 0.01F}}}));
  }
  mixer.set_music(mixer.add(tune(". a4")));
  mixer.stop_effects();
  EXPECT_LT(record(mixer, 0.9).peak(), 1e-6);
  EXPECT_GT(record(mixer, 0.3).peak(), 0.2);
}

TEST(Mixer, GivesTheSameOutputForAnyBlockSize) {
  const auto mixed_in = [](std::size_t block) {
    Mixer mixer;
    mixer.set_music(mixer.add(tune("a4c5e5a5 a4c5e5a5 a4c5e5a5 a4c5e5a5")));
    mixer.play(mixer.add(roar(4)), {.pitch = 0.7F});
    std::vector<float> stereo(48'000);
    for (std::size_t at = 0; at < stereo.size(); at += block) {
      mixer.mix(std::span{stereo}.subspan(at, std::min(block, stereo.size() - at)));
    }
    return stereo;
  };
  const std::vector<float> whole = mixed_in(48'000);
  for (const std::size_t block : {2, 62, 256, 882, 8192}) EXPECT_EQ(mixed_in(block), whole);
}

TEST(Mixer, PlaysAtTheAskedVolumePitchAndPanWithinThreeMilliseconds) {
  const Recording heard = record(drone(440), 0.5, {.volume = 2, .pitch = 1.5F});
  EXPECT_NEAR(heard.between(0.1, 0.5).level_at(660), 0.5, 0.01);
  EXPECT_GT(heard.between(0, 0.003).peak(), 0.01);
  EXPECT_LT(record(drone(440), 0.2, {.pan = 1}).peak(), 1e-6);
  EXPECT_GT(record(drone(440), 0.2, {.pan = -1}).peak(), 0.3);
}

TEST(Mixer, SurvivesNumbersThatAreNotNumbers) {
  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  Mixer mixer;
  mixer.set_music_volume(nan);
  mixer.play(mixer.add(roar(1)), {.pan = nan, .pitch = nan});
  mixer.play(mixer.add(roar(2)), {.volume = nan});
  EXPECT_LT(record(mixer, 0.3).peak(), 0.9);
}

TEST(Mixer, GivesTheSameHandleForTheSameThing) {
  Mixer mixer;
  const Sound sound = mixer.add(drone(440));
  const Music music = mixer.add(tune("a4"));
  EXPECT_NE(mixer.add(drone(441)), sound);
  EXPECT_NE(mixer.add(tune("b4")), music);
  EXPECT_EQ(mixer.add(drone(440)), sound);
  EXPECT_EQ(mixer.add(tune("a4")), music);
}

TEST(Mixer, DefaultHandlesAndEmptyDefinitionsAreSilence) {
  Mixer mixer;
  mixer.play({});
  mixer.play(mixer.add(SoundEffect{}));
  mixer.set_music(Music{}.variation());
  mixer.set_music(mixer.add(Song{}));
  EXPECT_LT(record(mixer, 0.1).peak(), 1e-9);
}

TEST(Mixer, ASilentOneMixesZeros) {
  Mixer mixer{{.silent = true}};
  mixer.play(mixer.add(drone(440)));
  mixer.set_music(mixer.add(tune("a4")));
  std::vector<float> stereo(4800, 1);
  mixer.mix(stereo);
  EXPECT_EQ(stereo, std::vector<float>(4800, 0));
}

TEST(Mixer, KeepsTheTwoVolumesApartAndDucksOnlyTheMusic) {
  const auto levels = [](auto change) {
    Mixer mixer;
    mixer.set_music(mixer.add(tune("a4")));
    mixer.play(mixer.add(drone(1000)));
    change(mixer);
    const Recording heard = record(mixer, 0.6).between(0.4, 0.6);
    return std::pair{std::lround(decibels(heard.level_at(440) / 0.25)),
                     std::lround(decibels(heard.level_at(1000) / 0.25))};
  };
  EXPECT_EQ(levels([](Mixer& mixer) { mixer.set_music_volume(0.5F); }), std::pair(-12L, 0L));
  EXPECT_EQ(levels([](Mixer& mixer) { mixer.set_effects_volume(0.5F); }), std::pair(0L, -12L));
  EXPECT_EQ(levels([](Mixer& mixer) { mixer.set_ducked(true); }), std::pair(-6L, 0L));
  const auto play_big_effect = [](Mixer& mixer) {
    SoundEffect big = drone(3000);
    big.duck = 0.75F;
    mixer.play(mixer.add(big));
  };
  EXPECT_EQ(levels(play_big_effect), std::pair(-12L, 0L));
}

TEST(Mixer, APauseIsSilentAndKeepsThePlace) {
  Mixer mixer;
  mixer.set_music(mixer.add(tune("a4 c5 e5 a5")));
  record(mixer, 0.6);
  mixer.set_paused(true);
  EXPECT_LT(record(mixer, 1).between(0.5, 1).peak(), 1e-5);
  mixer.set_paused(false);
  EXPECT_NEAR(record(mixer, 0.3).between(0.1, 0.3).pitch(), 523.25, 0.5);
}

}  // namespace
}  // namespace afterglow
