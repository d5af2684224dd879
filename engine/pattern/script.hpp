// What a running pattern keeps between ticks: plain data for a game's State. The default of each
// is finished, and running it does nothing.
#pragma once

#include <cstdint>
#include <string>

#include "afterglow/core/list.hpp"
#include "afterglow/core/maths.hpp"

namespace afterglow {

inline constexpr int most_top_actions = 8;
/// Repeats, references and parameters that are open across a wait, one each.
inline constexpr int most_held_values = 16;
/// For one action in one tick. A step is a number, an operator or a command.
inline constexpr int most_steps_a_tick = 20'000;
inline constexpr int most_shots_a_tick = 1'000;

/// Why a script was stopped. Its body flies straight on.
enum class Fault : std::uint8_t { none, too_deep, too_much_work, too_many_shots, division_by_zero };

/// The limit that was passed, and the cure.
std::string explain(Fault fault);

/// An emitter or a bullet, as its script moves it. A game reads the first four fields.
struct ScriptBody {
  Vec2 velocity;          ///< In units a tick.
  bool vanished = false;  ///< The pattern asks for the body to be removed.
  bool finished = true;   ///< Nothing more will happen, so the velocity is final.
  Fault fault = Fault::none;

  bool mirrored = false;
  std::int32_t age = 0;   ///< Ticks run.
  std::int32_t wake = 0;  ///< The age at which there is next something to do.
  float speed = 0;
  double direction = 180;  ///< Degrees clockwise from up, before `mirrored` and `frame`.
  Vec2 accel;              ///< BulletML's accel is a second velocity, added to the first.
  Vec2 frame{1, 0};        ///< Turns and scales the pattern's velocities to the game's.
};

/// A steady change, from one age to another.
template <class Real>
struct Ramp {
  Real from = 0;
  Real to = 0;
  std::int32_t start = 0;
  std::int32_t end = 0;
};

/// One action in progress.
struct Strand {
  std::int32_t next = -1;    ///< Its place in the pattern's code; negative after the end.
  std::int32_t clock = 0;    ///< The age that its waits have reached.
  std::uint8_t ramping = 0;  ///< A bit for each ramp under way.
  bool has_last_direction = false;
  bool has_last_speed = false;
  float last_speed = 0;  ///< What type="sequence" adds to.
  Ramp<double> direction;
  Ramp<float> speed;
  Ramp<float> accel_x;
  Ramp<float> accel_y;
  double last_direction = 0;
  List<double, most_held_values> held;
};

/// Carries a velocity from one command to the next with no trigonometry, in the game's axes.
struct Glide {
  Vec2 bearing;
  Vec2 spin{1, 0};  ///< Turns the bearing each tick.
  Vec2 accel;
  Vec2 accel_step;
  float speed = 0;
  float speed_step = 0;

  constexpr Vec2 velocity() const { return bearing * speed + accel; }
  constexpr void step() {
    bearing = rotated(bearing, spin);
    accel += accel_step;
    speed += speed_step;
  }
};

/// A bullet that has actions. A tick between commands touches only its first cache line.
struct alignas(64) Script {
  Glide glide;
  ScriptBody body;
  Strand strand;
};

/// What fires a pattern: its top actions run side by side.
struct Emitter {
  ScriptBody body;
  List<Strand, most_top_actions> strands;
};

}  // namespace afterglow
