// Sandbox's simulation. Speeds are units a second.
#pragma once

#include <string>
#include <vector>

#include "afterglow/content/at_most.hpp"
#include "afterglow/content/fields.hpp"
#include "afterglow/core/random.hpp"
#include "afterglow/core/result.hpp"
#include "afterglow/input/cursor.hpp"
#include "afterglow/replay/simulation.hpp"

namespace afterglow::sandbox {

inline constexpr int ticks_per_second = 60;
inline constexpr int most_balls = 20'000;
inline constexpr Rect box{{10, 10}, {550, 380}};

enum class Button : std::uint8_t { stir, fewer, more, collide, pull, preset, toss };

enum class Happened : std::uint8_t {
  pressed,  ///< `subject` is the Button, which has had its effect.
  dealt,    ///< All the balls are new.
  knock,    ///< The tick's hardest: ball `subject` had its speed changed by `value`.
  motion,   ///< `value` is the sum of all speeds, along each axis.
};

using Share = Within<float, 0.0F, 1.0F>;
using Speed = Within<float, 0.0F, 2000.0F>;

struct Preset {
  Title name;
  Within<float, 1.0F, 24.0F> least_radius = 8;
  Within<float, 1.0F, 24.0F> most_radius = 16;
  Within<float, 0.0F, 2000.0F> gravity = 0;
  Share floor_restitution = 1;  ///< The ceiling's too.
  Share wall_restitution = 1;
  Share ball_restitution = 1;
  Share floor_friction = 0;
  Within<float, 1.0F, 1000.0F> reach = 100;  ///< Of the pointer.
  Within<float, 0.0F, 10'000.0F> force = 0;  ///< At the pointer; it falls to nothing at `reach`.

  Result<> validate() const;
};

struct Crowding {
  Within<int, 1, most_balls> balls = 1;
  Within<int, 1, 12> substeps = 8;
  bool collide = false;  ///< Coming to this many turns collisions on.
};

struct Rules {
  std::vector<Preset> presets;
  AtMost<std::vector<Crowding>, 32> crowdings;
  Within<float, 0.01F, 0.5F> most_cover = 0.4F;  ///< Of the box. Radii shrink to keep to it.
  Speed deal_speed = 0;
  Speed toss_speed = 0;
  Speed top_speed = 1000;
  Speed cursor_speed = 300;  ///< By keys or stick.

  Result<> validate() const;
};

struct State {
  Random random;
  Cursor cursor;
  int preset = 0;
  int crowding = 0;
  bool collide = false;
  bool pull = false;  ///< The pointer draws balls in.
  List<Vec2, most_balls> position, velocity;
  List<float, most_balls> radius;

  bool stirring() const { return cursor.held || cursor.hovers; }
};

struct SandboxSimulation {
  using Rules = sandbox::Rules;
  using State = sandbox::State;
  static constexpr int threads = 0;

  static void start(State& state, const Rules& rules, Setup setup);
  static void tick(State& state, const Rules& rules, Input input, Workspace& work);
  static Status status(const State& state) { return {.stage = state.crowding}; }
  static std::string_view violation(const State& state, const Rules& rules);
  static std::vector<std::string> stages(const Rules& rules);
};

}  // namespace afterglow::sandbox
