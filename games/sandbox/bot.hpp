#pragma once

#include "games/sandbox/rules.hpp"

namespace afterglow::sandbox {

/// Ploughs through the balls, lifts some and tosses them all. Then it adds more, up to a point.
class Bot {
 public:
  explicit Bot(std::uint32_t seed) : phase_(static_cast<float>(seed % 16)) {}

  Input play(const State& state, const Rules& rules) {
    constexpr int showy_balls = 5000;
    constexpr int round_ticks = 10 * ticks_per_second;
    const int beat = ++ticks_ % round_ticks;
    const float turn = phase_ + 1.3F * static_cast<float>(ticks_) / ticks_per_second;
    Input input;
    input.set_pointer(box.centre() + Vec2{200 * sine(turn), 110 + 70 * cosine(2 * turn)});
    input.hold(Button::stir);
    if (beat == 4 * ticks_per_second || beat == 7 * ticks_per_second) input.press(Button::pull);
    if (beat == 8 * ticks_per_second) input.press(Button::toss);
    if (beat == 0) {
      const bool enough = rules.crowdings[state.crowding].balls >= showy_balls;
      input.press(!state.collide ? Button::collide : enough ? Button::preset : Button::more);
    }
    return input;
  }

 private:
  float phase_;
  int ticks_ = 0;
};

}  // namespace afterglow::sandbox
