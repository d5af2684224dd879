#include "afterglow/replay/input_coding.hpp"

#include <gtest/gtest.h>

#include <bit>

#include "afterglow/core/random.hpp"
#include "afterglow/replay/replay.hpp"

namespace afterglow {
namespace {

Bytes encoded(const std::vector<Input>& inputs) {
  InputEncoder encoder{Replay::most_input_bytes};
  for (const Input input : inputs) encoder.add(input);
  Bytes bytes;
  encoder.copy_to(bytes);
  return bytes;
}

void expect_decodes(const Bytes& bytes, std::span<const Input> inputs) {
  InputDecoder decoder{bytes};
  for (const Input input : inputs) ASSERT_EQ(decoder.next(), input);
  EXPECT_FALSE(decoder.overrun());
}

Input any_input(Random& random) {
  std::array<std::uint16_t, 6> fields{};
  for (std::uint16_t& field : fields) field = random.chance(0.2F) ? 0x8000 : random.next();
  return std::bit_cast<Input>(fields);
}

/// A thumb that never rests: it darts at up to 500 units a second, trembles by a unit, and is
/// sampled out of step with the ticks.
std::vector<Input> thumb(int ticks) {
  Random random = Random::seeded(5);
  std::vector<Input> inputs(ticks);
  Vec2 wish, velocity, place, reported;
  for (Input& input : inputs) {
    if (random.chance(0.05F)) wish = heading(random.between(0, tau));
    if (random.chance(0.05F)) wish = normalised(wish) * random.between(0, 8.3F);
    velocity = mix(velocity, wish, 0.25F);
    place += velocity;
    const Vec2 tremor{random.between(-1, 1), random.between(-1, 1)};
    if (!random.chance(0.05F)) input.set_pointer(place + tremor - reported);
    reported += input.pointer();
    if (random.chance(0.002F)) input.press(0);
  }
  return inputs;
}

TEST(InputCoding, GivesBackAnyInputs) {
  for (int seed = 0; seed < 40; ++seed) {
    Random random = Random::seeded(seed);
    const float restlessness = random.unit();
    std::vector<Input> inputs(random.below(2000));
    Input last;
    for (Input& input : inputs)
      input = last = random.chance(restlessness) ? any_input(random) : last;
    expect_decodes(encoded(inputs), inputs);
  }
}

TEST(InputCoding, ACopyAtAnyTickIsAWholeStream) {
  const std::vector inputs = thumb(300);
  InputEncoder encoder{1 << 16};
  Bytes bytes;
  for (std::size_t count = 1; count <= inputs.size(); ++count) {
    encoder.add(inputs[count - 1]);
    encoder.copy_to(bytes);
    expect_decodes(bytes, std::span{inputs}.first(count));
  }
}

TEST(InputCoding, ThreeMinutesOfNoisyTouchFitInALink) {
  constexpr int ticks = 3 * 60 * 60;
  const Replay replay{.game = "drift",
                      .ticks = ticks,
                      .inputs = encoded(thumb(ticks)),
                      .checkpoints = std::vector<std::uint32_t>(ticks / Replay::checkpoint_ticks)};
  const std::size_t base64_letters = (encode_replay(replay).size() + 2) / 3 * 4;
  EXPECT_LT(base64_letters, 16'000);
}

TEST(InputCoding, EightHoursOfNoisyTouchFitInARecording) {
  EXPECT_LT(encoded(thumb(60 * 60 * 60)).size() * 8, Replay::most_input_bytes);
}

TEST(InputCoding, AnHourAtRestTakesAFewHundredBytes) {
  EXPECT_LT(encoded(std::vector<Input>(60 * 60 * 60)).size(), 500);
}

TEST(InputCoding, RubbishRunsOutWithoutHarm) {
  Random random = Random::seeded(9);
  Bytes rubbish(200);
  for (std::uint8_t& byte : rubbish) byte = random.next();
  InputDecoder decoder{rubbish};
  for (int tick = 0; tick < Replay::most_ticks && !decoder.overrun(); ++tick) decoder.next();
  EXPECT_TRUE(decoder.overrun());
}

}  // namespace
}  // namespace afterglow
