// A player with a person's limits. It sees only positions and velocities, 200 ms late and not quite
// exactly, and moves its thumb no faster than 400 units a second.
#pragma once

#include "afterglow/core/list.hpp"
#include "afterglow/input/input.hpp"
#include "games/drift/rules/state.hpp"

namespace afterglow::drift {

class Bot {
 public:
  static constexpr int delay_ticks = 12;
  static constexpr float top_speed = 400.0F / 60;

  explicit Bot(std::uint32_t seed) : random_(Random::seeded(seed)) {}

  Input play(const State& state, const Rules& rules);

 private:
  static constexpr int ticks_between_looks = 4;

  struct Thing {
    Vec2 position;
    Vec2 velocity;
    float radius = 0;
  };

  /// What one look took in, with everything moved on by the delay, as a player anticipates it.
  struct Glimpse {
    List<Thing, 256> dangers;
    List<std::array<Thing, 2>, 24> beams;
    Vec2 wish;  ///< Where it would be if nothing were in the way.
  };

  void look(const State& state, const Rules& rules, Glimpse& glimpse);
  /// How bad it looks to go straight from one place to another and wait there.
  static float danger(const Glimpse& glimpse, Vec2 from, Vec2 to);
  /// Chooses `goal_`, and returns its danger.
  float plan(const Glimpse& glimpse, Vec2 from, Rect bounds);

  Random random_;
  std::array<Glimpse, delay_ticks / ticks_between_looks + 1> glimpses_{};
  int tick_ = 0;
  Vec2 goal_;
  Vec2 miss_;
};

}  // namespace afterglow::drift
