// A player at the keyboard. Seven times a second it takes a rough look at shapes and velocities,
// and tries each way that it could hold the keys against where those will be.
#pragma once

#include "afterglow/core/list.hpp"
#include "afterglow/input/input.hpp"
#include "games/starfighter/rules/state.hpp"

namespace afterglow::starfighter {

class Bot {
 public:
  explicit Bot(std::uint32_t seed) : random_(Random::seeded(seed)) {}

  Input play(const State& state, const Rules& rules);

 private:
  /// The box that the ship's centre must keep out of.
  struct Threat {
    Vec2 centre;
    Vec2 half;
    Vec2 velocity;
  };

  /// To hold a direction for a time, and then let go.
  struct Move {
    Vec2 direction;
    float ticks = 0;
  };

  void look(const State& state, const Rules& rules);
  /// 1 or more for a hit now, and less for a later one or a near miss.
  float danger(Vec2 from, Move move, float speed, Rect bounds) const;
  /// Chooses `move_`, and returns its danger.
  float plan(const State& state, const Rules& rules);

  Random random_;
  List<Threat, 192> threats_;
  Move move_;
  int until_look_ = 0;
};

}  // namespace afterglow::starfighter
