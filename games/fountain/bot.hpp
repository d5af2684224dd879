#pragma once

#include "games/fountain/rules.hpp"

namespace afterglow::fountain {

/// Opens the tap, and shows each nozzle at rest and then carried through a figure of eight.
class Bot {
 public:
  explicit Bot(std::uint32_t seed) : phase_(static_cast<float>(seed % 16)) {}

  Input play(const State& state, const Rules& rules) {
    constexpr int showy_births = 60'000;
    constexpr int nozzle_ticks = 8 * ticks_per_second;
    ++ticks_;
    Input input;
    if (ticks_ % 40 == 0 && rules.flows[state.flow].idle < showy_births) input.press(Button::more);
    if (ticks_ % nozzle_ticks == 0) input.press(Button::nozzle);
    if (ticks_ % nozzle_ticks > nozzle_ticks / 2) {
      const float turn = phase_ + 1.9F * static_cast<float>(ticks_) / ticks_per_second;
      input.set_pointer(air.centre() + Vec2{190 * sine(turn), 60 * sine(2 * turn) - 10});
      state.cursor.held ? input.hold(Button::pour) : input.press(Button::pour);
    } else {
      input.set_pointer(state.cursor.pointer);
    }
    return input;
  }

 private:
  float phase_;
  int ticks_ = 0;
};

}  // namespace afterglow::fountain
