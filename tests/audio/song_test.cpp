#include <gtest/gtest.h>

#include "afterglow/content/bind.hpp"
#include "afterglow/import/toml.hpp"
#include "tests/audio/listen.hpp"

namespace afterglow {
namespace {

using Keys = std::vector<long>;

/// The MIDI key heard in the middle of each beat, or 0 for silence.
Keys keys_of(const Recording& heard) {
  Keys keys;
  for (int beat = 0; frames_in(0.5 * (beat + 1)) <= std::ssize(heard.samples); ++beat) {
    const Recording note = heard.between(0.5 * beat + 0.2, 0.5 * beat + 0.4);
    keys.push_back(note.peak() < 0.01 ? 0 : std::lround(69 + 12 * std::log2(note.pitch() / 440)));
  }
  return keys;
}

TEST(Song, PlaysNotesTiesRestsAndRepeats) {
  const Recording heard = record(tune("a4 - . c#5 | % | bb3 b3' | - e4,"), 10);
  EXPECT_EQ(keys_of(heard),
            (Keys{69, 69, 0, 73, 69, 69, 0, 73, 58, 58, 71, 71, 71, 71, 52, 52, 69, 69, 0, 73}));
  EXPECT_NEAR(1200 * std::log2(heard.between(0.1, 0.9).pitch() / 440), 0, 0.5);
}

TEST(Song, DegreesAndChordsFollowTheHarmony) {
  EXPECT_EQ(keys_of(record(tune("1 3 5 7", "e5", "Am | F7"), 4)),
            (Keys{57, 60, 64, 69, 53, 57, 60, 63}));
  const Recording chord = record(tune("*", "e5", "Am"), 1);
  for (const double hertz : {130.81, 164.81, 220.0}) EXPECT_NEAR(chord.level_at(hertz), 0.25, 0.01);
}

TEST(Song, KeepsTimeWithoutDrifting) {
  Song song = tune("xxxx | x.x.x.x. | x..x..x..x..");
  song.tempo = 137;
  const std::vector<double> beats = record(song, 60).onsets();
  ASSERT_EQ(beats.size(), 137U);
  for (int beat = 0; beat < 137; ++beat)
    EXPECT_NEAR(beats[beat] - beats[0], beat * 60.0 / 137, 0.001);
}

TEST(Song, EchoesInTimeFromLeftToRight) {
  Song song = tune("x...");
  song.tracks[0].instrument.echo = 1;
  for (const std::size_t side : {0, 1}) {
    Mixer mixer;
    mixer.set_music(mixer.add(song));
    const Recording heard = Recording{}.take(mixer, 1, side);
    const double first = heard.between(0.375, 0.39).peak();
    const double second = heard.between(0.75, 0.765).peak();
    EXPECT_GT(side == 0 ? first / second : second / first, 3);
  }
}

TEST(Song, ChangesToItsVariationAndBackWithTheNextBar) {
  Mixer mixer;
  const Music music = mixer.add(tune("a4 | b4"));
  Recording heard;
  for (const Music wanted : {music, music.variation(), music.variation(), music, music, music}) {
    mixer.set_music(wanted);
    heard.take(mixer, 1);
  }
  EXPECT_EQ(keys_of(heard), (Keys{69, 69, 69, 69, 76, 76, 76, 76, 69, 69, 69, 69}));
}

TEST(Song, FadesOutBeforeAnotherStarts) {
  Mixer mixer;
  mixer.set_music(mixer.add(tune("a2")));
  record(mixer, 0.503);
  mixer.set_music(mixer.add(tune("c5")));
  const Recording heard = record(mixer, 1);
  EXPECT_NEAR(heard.between(0.2, 0.3).level_at(110), 0.125, 0.02);
  EXPECT_LT(heard.between(0, 0.49).steepest(), 0.005);
  EXPECT_NEAR(heard.between(0.6, 1).pitch(), 523.25, 0.5);
  mixer.set_music({});
  EXPECT_LT(record(mixer, 1).between(0.8, 1).peak(), 1e-5);
}

const std::string sample = R"(tempo = 120
intro = "first"
order = "second"
[tracks.lead]
lowest = "c4"
tones = [{ wave = "sine", decay = 0.02 }]
[sections.first]
chords = "C | G"
lead = """
1 3 |
1 5"""
[sections.second]
like = "first"
chords = "Dm | %"
)";

Result<Song> load(std::string_view text) {
  return import_toml(text, "song.toml").and_then(bind_content<Song>);
}

std::string error_after(std::string_view old, std::string_view replacement) {
  std::string text = sample;
  const auto song = load(text.replace(text.find(old), old.size(), replacement));
  return song ? "no error" : song.error().message;
}

TEST(SongFile, PlaysItsIntroOnceAndSectionsTakeFromThoseTheyAreLike) {
  std::string as_saved_on_windows = "\xEF\xBB\xBF";
  for (const char letter : sample) as_saved_on_windows += letter == '\n' ? "\r\n" : concat(letter);
  for (const std::string& text : {sample, as_saved_on_windows}) {
    const Result<Song> song = load(text);
    ASSERT_TRUE(song) << song.error().message;
    EXPECT_EQ(keys_of(record(*song, 9)),
              (Keys{60, 60, 64, 64, 67, 67, 74, 74, 62, 62, 65, 65, 62, 62, 69, 69, 62, 62}));
  }
}

TEST(SongFile, MistakesNameTheLineAndTheCure) {
  std::string too_long;
  for (int bar = 0; bar < 65; ++bar) too_long += "C|";
  std::string crowded = "tones = [";
  for (int tone = 0; tone < 16; ++tone) crowded += "{}, ";
  const std::vector<std::array<std::string_view, 3>> cases{
      {"1 5", "1 h4", "song.toml:9: lead: bar 2: cannot read \"h4\"; a step is a note such as"},
      {"1 5", "1 c", "song.toml:9: lead: bar 2: cannot read \"c\""},
      {"1 3", "%", "song.toml:9: lead: bar 1: cannot read \"%\""},
      {"1 5", "1 1 1 1 1", "song.toml:9: lead: bar 2 has 5 steps; make it 1, 2, 3, 4, 6, 8"},
      {"C | G", "C | G | F", "song.toml:9: lead: 2 bars do not go into the section's 3; add or"},
      {"C | G", "C | Gmin", "song.toml:8: chords: bar 2: cannot read \"Gmin\"; a chord is a root"},
      {"C | G", "", "song.toml:9: lead: \"1\" needs the section to have chords"},
      {"C | G", too_long, "song.toml:8: chords: more than 64 bars; split the section"},
      {"lead = ", "leed = ", "song.toml:9: leed: unknown track \"leed\"; the tracks are lead"},
      {"\"second\"", "\"third\"",
       "song.toml:3: order: unknown section \"third\"; the sections are first, second"},
      {"\"second\"", "\" \"", "song.toml:3: order: a song needs an order"},
      {"like = \"first\"", "like = \"second\"", "song.toml:13: like: these sections are like each"},
      {"like = \"first\"", "filter = [0, 900]", "song.toml:13: filter: expected a number from 20"},
      {"[sections.second]", "[sections.empty]\n[sections.second]",
       "song.toml:12: empty: a section needs chords or a part"},
      {"[tracks.lead]", "[tracks.chords]", "song.toml:4: chords: sections have a key of that name"},
      {"tones = [", crowded, "song.toml:6: tones: a track has at most 16 tones"},
      {"c4", "C", "song.toml:5: lowest: expected a note such as"},
      {"120", "0", "song.toml:1: tempo: expected a number from 60 to 240"},
      {"tempo", "bpm", "song.toml:1: unknown key \"bpm\"; the keys are tempo"},
      {"sine", "pulse", "song.toml:6: wave: unknown choice \"pulse\"; the choices are sine"},
      {"decay = 0.02", "hold = 8, attack = 8", "song.toml:6: tones: a tone lasts at most 16"}};
  for (const auto& [old, replacement, expected] : cases) {
    EXPECT_EQ(error_after(old, replacement).substr(0, expected.size()), expected);
  }
}

TEST(SongFile, AnyTextForAPartEitherPlaysOrIsRefused) {
  constexpr std::string_view letters = "abg#018',!*xXo.-%||  ";
  Random random = Random::seeded(5);
  Mixer mixer;
  int played = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string part;
    for (int count = random.below(7); count > 0; --count)
      part += letters[random.below(letters.size())];
    std::string text = sample;
    const Result<Song> song = load(text.replace(text.find("1 3"), 3, part));
    if (!song) {
      ASSERT_TRUE(song.error().message.starts_with("song.toml:9: lead: ")) << part;
      continue;
    }
    ++played;
    mixer.set_music(mixer.add(*song));
    ASSERT_LT(record(mixer, 0.02).peak(), 0.9) << part;
  }
  EXPECT_GT(played, 100);
}

}  // namespace
}  // namespace afterglow
