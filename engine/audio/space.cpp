#include "afterglow/audio/space.hpp"

namespace afterglow::audio {
namespace {

/// In frames; primes, so that their repeats seldom coincide.
constexpr std::array hall_lengths{1031, 1327, 1693, 2011, 2423, 2819, 3301, 3847};
constexpr float hall_feedback = 0.87F;
constexpr float echo_feedback = 0.55F;
constexpr float brightness = 0.6F;

/// Spreads each line over all the others (a Hadamard matrix), with a gain of the root of 8.
void scatter(std::array<Block, 8>& lines) {
  for (int stride = 1; stride < 8; stride *= 2) {
    for (int line = 0; line < 8; ++line) {
      if ((line & stride) != 0) continue;
      for (int frame = 0; frame < block_frames; ++frame) {
        const float first = lines[line][frame];
        const float second = lines[line + stride][frame];
        lines[line][frame] = first + second;
        lines[line + stride][frame] = first - second;
      }
    }
  }
}

}  // namespace

Block Space::Line::read() const {
  Block signal;
  const int before_end = std::min(block_frames, length - at);
  std::copy_n(ring.begin() + at, before_end, signal.begin());
  std::copy_n(ring.begin(), block_frames - before_end, signal.begin() + before_end);
  return signal;
}

void Space::Line::write(const Block& signal) {
  float level = dulled + inaudible;
  for (const float sample : signal) {
    level = level * (1 - brightness) + sample * brightness;
    ring[at] = level;
    if (++at == length) at = 0;
  }
  dulled = level;
}

Space::Space(float longest_echo_seconds) {
  for (Line& echo : echoes_) {
    echo.ring = std::vector<float>(static_cast<std::size_t>(longest_echo_seconds * sample_rate));
  }
  for (int line = 0; line < 8; ++line) {
    hall_[line] = {.ring = std::vector<float>(hall_lengths[line]), .length = hall_lengths[line]};
  }
  reset(longest_echo_seconds);
}

void Space::reset(float echo_seconds) {
  const auto clear = [](Line& line) {
    std::ranges::fill(line.ring, 0.0F);
    line.at = 0;
    line.dulled = 0;
  };
  for (Line& line : hall_) clear(line);
  for (Line& echo : echoes_) {
    clear(echo);
    echo.length = std::clamp(static_cast<int>(echo_seconds * sample_rate), block_frames,
                             static_cast<int>(echo.ring.size()));
  }
}

void Space::apply(Bus& bus) {
  const Block left = echoes_[0].read();
  const Block right = echoes_[1].read();
  std::array<Block, 8> hall;
  for (int line = 0; line < 8; ++line) hall[line] = hall_[line].read();
  scatter(hall);

  StereoBlock onward;
  for (int frame = 0; frame < block_frames; ++frame) {
    bus.direct[0][frame] += left[frame] * 0.8F + hall[1][frame] * 0.2F;
    bus.direct[1][frame] += right[frame] * 1.1F + hall[2][frame] * 0.2F;
    onward[0][frame] = bus.send[frame] + right[frame] * echo_feedback;
    onward[1][frame] = left[frame] * echo_feedback;
  }
  echoes_[0].write(onward[0]);
  echoes_[1].write(onward[1]);
  for (int line = 0; line < 8; ++line) {
    for (int frame = 0; frame < block_frames; ++frame) {
      hall[line][frame] = hall[line][frame] * (hall_feedback / 2.8284F) + bus.send[frame] * 0.7F;
    }
    hall_[line].write(hall[line]);
  }
}

}  // namespace afterglow::audio
