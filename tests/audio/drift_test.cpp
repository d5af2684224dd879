#include <gtest/gtest.h>

#include <set>

#include "afterglow/audio/score.hpp"
#include "afterglow/content/bind.hpp"
#include "afterglow/import/content.hpp"
#include "tests/audio/listen.hpp"

namespace afterglow {
namespace {

const std::filesystem::path assets = AFTERGLOW_SOURCE "/games/drift/content/assets";

class DriftSound : public testing::Test {
 protected:
  template <class T>
  static void load(Catalog<T>& catalog, const Result<Node>& content) {
    const auto bound = content.and_then(bind_content<Catalog<T>>);
    ASSERT_TRUE(bound) << bound.error().message;
    catalog = *bound;
  }

  void SetUp() override {
    load(sounds, import_file(assets / "sounds.toml"));
    load(songs, import_folder(assets / "songs"));
  }

  /// Of the loudest 50 ms, in decibels.
  double loudness(std::string_view name) const {
    const Recording heard = record(sounds[sounds.find(name)], 1.5);
    double loudest = 0;
    for (int step = 0; step < 28; ++step) {
      loudest = std::max(loudest, heard.between(0.05 * step, 0.05 * (step + 1)).rms());
    }
    return decibels(loudest);
  }

  Catalog<SoundEffect> sounds;
  Catalog<Song> songs;
};

TEST_F(DriftSound, EveryEffectIsAudible) {
  ASSERT_GE(sounds.size(), 27);
  for (const std::string& name : sounds.names) EXPECT_GT(loudness(name), -40) << name;
}

TEST_F(DriftSound, WhatNeverStopsIsSoftAndWhatMattersIsLoud) {
  for (const char* name : {"bolt", "spread", "lance", "homing", "strike", "enemy_fire", "star"}) {
    EXPECT_LT(loudness(name), -30) << name;
  }
  for (const char* name : {"hurt", "warning", "charge", "bomb", "ship_death"}) {
    EXPECT_GT(loudness(name), -21) << name;
  }
}

TEST_F(DriftSound, EverySongHasItsOwnTempoABandTwoSectionsAndABossVariation) {
  std::set<float> tempos;
  for (const Song& song : songs) {
    const audio::Score score = audio::compile(song).value();
    tempos.insert(score.tempo);
    EXPECT_FALSE(score.variation.empty());
    int bars = 0;
    int with_whole_band = 0;
    for (const int index : std::set(score.order.begin(), score.order.end())) {
      const audio::Score::Passage& passage = score.passages[index];
      std::set<std::string> heard;
      for (const audio::Note& note : passage.notes) heard.insert(song.tracks[note.track].name);
      bars += passage.ticks / audio::ticks_in_bar;
      with_whole_band += std::ranges::includes(
          heard, std::set<std::string>{"bass", "hat", "kick", "lead", "snare"});
    }
    EXPECT_GE(bars, 32);
    EXPECT_GE(with_whole_band, 2);
  }
  EXPECT_EQ(tempos.size(), 5U);
}

TEST_F(DriftSound, SongsAreAlikeInLoudnessAndLeaveRoomForEffects) {
  for (const std::string& name : songs.names) {
    for (const bool boss : {false, true}) {
      Song song = songs[songs.find(name)];
      song.intro = boss ? song.variation : song.order;
      const Recording heard = record(song, 8);
      EXPECT_NEAR(decibels(heard.rms()), -22, 2) << name;
      EXPECT_LT(heard.peak(), 0.6) << name;
    }
  }
}

}  // namespace
}  // namespace afterglow
