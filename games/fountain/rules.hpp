// Fountain's simulation only says how many drops are born in a tick, and where. The drops
// themselves are an effect: see water.hpp.
#pragma once

#include <string>
#include <vector>

#include "afterglow/content/at_most.hpp"
#include "afterglow/content/fields.hpp"
#include "afterglow/core/result.hpp"
#include "afterglow/input/cursor.hpp"
#include "afterglow/replay/simulation.hpp"

namespace afterglow::fountain {

inline constexpr int ticks_per_second = 60;
inline constexpr Vec2 picture{640, 400};
/// Above the floor.
inline constexpr Rect air{{}, {picture.x, 318}};

enum class Button : std::uint8_t { pour, fewer, more, nozzle };

enum class Happened : std::uint8_t {
  births,   ///< `value` of them.
  pressed,  ///< `subject` is the Button, which has had its effect.
};

/// Births a second.
struct Flow {
  Title name;
  Within<int, 0, 2'000'000> idle = 0;
  Within<int, 0, 2'000'000> pouring = 0;
};

struct Rules {
  AtMost<std::vector<Flow>, 32> flows;
  Within<float, 0.0F, 5000.0F> cursor_speed = 300;  ///< A second, by keys or stick.

  Result<> validate() const { return require(!flows.empty(), "needs one flow or more"); }
};

struct State {
  Cursor cursor;
  int flow = 0;
  int nozzle = 0;  ///< How many times it has been changed.
  int owed = 0;    ///< The part of a birth that is left over, in sixtieths.
};

struct FountainSimulation {
  using Rules = fountain::Rules;
  using State = fountain::State;

  static void start(State& state, const Rules& rules, Setup setup);
  static void tick(State& state, const Rules& rules, Input input, Workspace& work);
  static Status status(const State& state) { return {.stage = state.flow}; }
  static std::string_view violation(const State& state, const Rules& rules);
  static std::vector<std::string> stages(const Rules& rules);
};

}  // namespace afterglow::fountain
