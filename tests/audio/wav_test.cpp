#include "afterglow/import/wav.hpp"

#include <gtest/gtest.h>

#include <bit>

#include "afterglow/content/bind.hpp"
#include "afterglow/content/pack.hpp"
#include "tests/audio/listen.hpp"

namespace afterglow {
namespace {

struct Encoding {
  int rate = sample_rate;
  int bits = 16;
  int channels = 1;
  bool floats = false;
  double seconds = 0.3;
};

std::string little_endian(std::int64_t value, int bytes) {
  std::string text;
  for (int byte = 0; byte < bytes; ++byte) text += static_cast<char>(value >> (8 * byte));
  return text;
}

std::string chunk(const std::string& name, const std::string& body) {
  return name + little_endian(std::ssize(body), 4) + body + std::string(body.size() % 2, '\0');
}

/// A sine of 1 kHz at a quarter of full scale, with a chunk of an editor's notes before it.
std::string encode(Encoding how) {
  std::string levels;
  for (int frame = 0; frame < how.rate * how.seconds; ++frame) {
    const double level = std::sin(2 * std::numbers::pi * 1000 * frame / how.rate) / 4;
    const std::int64_t stored =
        how.floats ? std::bit_cast<std::uint32_t>(static_cast<float>(level))
                   : std::llround(std::ldexp(level, how.bits - 1)) + (how.bits == 8 ? 128 : 0);
    for (int side = 0; side < how.channels; ++side) levels += little_endian(stored, how.bits / 8);
  }
  const std::int64_t frame_bytes = how.channels * how.bits / 8;
  const std::string format = little_endian(how.floats ? 3 : 1, 2) + little_endian(how.channels, 2) +
                             little_endian(how.rate, 4) + little_endian(how.rate * frame_bytes, 4) +
                             little_endian(frame_bytes, 2) + little_endian(how.bits, 2);
  return chunk("RIFF",
               "WAVE" + chunk("fmt ", format) + chunk("LIST", "INFOx") + chunk("data", levels));
}

Result<Sample> load(const std::string& file) {
  return import_wav(file, "boom.wav")
      .and_then([](const Node& node) { return decode_pack(encode_pack(node)); })
      .and_then(bind_content<Sample>);
}

Recording play(const SoundEffect& effect) {
  Mixer mixer;
  mixer.play(mixer.add(effect));
  return Recording{}.take(mixer, 0.4);
}

TEST(Wav, EveryRateAndDepthPlaysAtTheSamePitchLevelAndLength) {
  for (const Encoding how :
       {Encoding{}, Encoding{8000, 8}, Encoding{11'025, 16, 2}, Encoding{44'100, 24, 2},
        Encoding{96'000, 32}, Encoding{22'050, 32, 2, true}}) {
    SCOPED_TRACE(concat(how.rate, " Hz, ", how.bits, " bits"));
    const Recording heard = play({.sample = load(encode(how)).value()});
    const Recording steady = heard.between(0.05, 0.29);
    EXPECT_NEAR(steady.level_at(1000), 0.25, 0.01);
    EXPECT_NEAR(steady.rms(), steady.level_at(1000) / std::numbers::sqrt2, 0.002);
    EXPECT_LT(heard.between(0.32, 0.4).peak(), 0.01);
  }
}

TEST(Wav, MixesWithTonesAtItsOwnVolume) {
  SoundEffect effect{.tones = {{.volume = 0.2F, .pitch = 300, .hold = 0.3F}},
                     .sample = load(encode({})).value()};
  effect.sample->volume = 0.5F;
  const Recording heard = play(effect).between(0.05, 0.25);
  EXPECT_NEAR(heard.level_at(1000), 0.125, 0.01);
  EXPECT_NEAR(heard.level_at(300), 0.2, 0.02);
}

TEST(Wav, EffectsThatDifferOnlyInTheirSampleAreDifferentSounds) {
  Mixer mixer;
  const Sound first = mixer.add(SoundEffect{.sample = load(encode({})).value()});
  EXPECT_NE(first, mixer.add(SoundEffect{.sample = load(encode({.bits = 8})).value()}));
}

TEST(Wav, EightBitsLeaveHalfOfThePackedFormZero) {
  const std::string steps = load(encode({8000, 8})).value().steps.data;
  EXPECT_EQ(steps.substr(2400), std::string(2400, '\0'));
}

TEST(Wav, BadFilesAreRefusedInWords) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "boom.wav: not a WAV file"},
      {"ID3 and then an MP3", "boom.wav: not a WAV file"},
      {encode({}).substr(0, 30), "boom.wav: not a WAV file"},
      {encode({.seconds = 0}), "boom.wav: holds no sound"},
      {encode({.rate = 4000, .bits = 8, .seconds = 61}), "limit of 60 seconds"}};
  for (const auto& [file, words] : cases) {
    const Result<Sample> sample = load(file);
    ASSERT_FALSE(sample) << words;
    EXPECT_TRUE(sample.error().message.contains(words)) << sample.error().message;
  }
}

}  // namespace
}  // namespace afterglow
