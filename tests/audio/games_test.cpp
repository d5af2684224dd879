// What the sound of every game is held to.
#include <gtest/gtest.h>

#include <set>

#include "afterglow/audio/score.hpp"
#include "afterglow/content/bind.hpp"
#include "afterglow/import/content.hpp"
#include "tests/audio/listen.hpp"

namespace afterglow {
namespace {

class GameSound : public testing::TestWithParam<const char*> {
 protected:
  Node assets =
      import_folder(concat(AFTERGLOW_SOURCE "/games/", GetParam(), "/content/assets")).value();
  Catalog<SoundEffect> sounds = bind_content<Catalog<SoundEffect>>(assets["sounds"]).value();
  Catalog<Song> songs = bind_content<Catalog<Song>>(assets["songs"]).value();
};

INSTANTIATE_TEST_SUITE_P(Games, GameSound,
                         testing::Values("breakout", "drift", "pinball", "starfighter"));

TEST_P(GameSound, EveryEffectIsAudible) {
  ASSERT_GT(sounds.size(), 0);
  for (const std::string& name : sounds.names)
    EXPECT_GT(loudness_of(sounds[sounds.find(name)]), -40) << name;
}

TEST_P(GameSound, EverySongHasItsOwnTempoABandTwoSectionsAndAVariation) {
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
  EXPECT_EQ(std::ssize(tempos), songs.size());
}

TEST_P(GameSound, SongsAreAlikeInLoudnessAndLeaveRoomForEffects) {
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
