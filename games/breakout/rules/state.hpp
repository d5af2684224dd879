// Lengths are pixels, speeds are pixels a second, and times are ticks.
#pragma once

#include "afterglow/core/list.hpp"
#include "afterglow/core/random.hpp"
#include "games/breakout/rules/rules.hpp"
#include "games/breakout/rules/wall.hpp"

namespace afterglow::breakout {

enum class Button : std::uint8_t { serve };

enum class Phase : std::uint8_t { serving, playing, lost, cleared, over };

/// The kinds of event. `subject` is the brick, ball or bonus concerned. Replays digest their
/// numbers, so new ones go at the end.
enum class Happening : std::uint8_t {
  counted,  ///< `value` is the second of the countdown.
  served,
  wall_bounce,  ///< `angle` is that of the surface's normal, as for the next two.
  paddle_bounce,
  brick_bounce,
  caught,
  deflected,  ///< By a brick that took no harm.
  damaged,
  broken,  ///< `value` is the points.
  exploded,
  grew,
  healed,
  collected,  ///< `value` is the points.
  fired,
  ball_lost,
  life_lost,
  recalled,
  lightning,
  cleared,  ///< `value` is the points.
};

struct Ball {
  physics::Ball body{.radius = ball_radius};
  float offset = 0;  ///< From the middle of the paddle, while it is held there.
  /// Since it met the paddle or harmed a brick; while it is held, since it was caught.
  std::int32_t idle = 0;
  std::int32_t last_brick = -1;
};

struct Paddle {
  float x = court.centre().x;
  float velocity = 0;
  float target = court.centre().x;  ///< Where the pointer asks for it.
  Vec2 pointer;
  std::int32_t width = 0;  ///< In cells.
  std::int32_t still = 0;  ///< Since it last moved.
  std::int32_t reload = 0;
  bool pressing = false;

  float half_width() const { return static_cast<float>(width) * cell_size / 2; }
  Rect area() const { return {{x - half_width(), paddle_top}, {2 * half_width(), paddle_height}}; }
};

struct Capsule {
  Vec2 at;
  Bonus bonus = Bonus::none;
};

using Capsules = List<Capsule, 256>;

/// Something that is about to happen to a brick.
struct Timer {
  std::int16_t cell = 0;
  std::int16_t left = 0;
};

inline constexpr int most_balls = 16;

struct State {
  Random random;
  std::int64_t score = 0;
  std::int32_t lives = 0;
  std::int32_t level = 0;
  Phase phase = Phase::serving;
  std::int32_t phase_age = 0;
  std::int32_t level_age = 0;

  Wall wall;
  std::int32_t bricks_at_start = 0;
  List<Timer, brick_cells> fuses;
  List<Timer, brick_cells> wounds;

  Paddle paddle;
  List<Ball, most_balls> balls;
  float speed = 0;                  ///< Of the balls, unless a bonus says otherwise.
  std::int32_t combo = 0;           ///< Bricks broken since a ball met the paddle.
  std::int32_t drought = 0;         ///< Since the player broke one.
  std::int32_t last_lightning = 0;  ///< The `drought` at that time.

  Capsules capsules;
  List<Vec2, 32> shots;
  PerEnum<Bonus, std::int32_t> bonus_left;

  bool has(Bonus bonus) const { return bonus_left[bonus] > 0; }
};

// What the rules, the view and the bot all ask.

inline Rect court_in(const State& state, const Rules& rules) {
  return court_of(rules.level(state.level).narrow);
}
/// False for a ghost that has stood still.
bool paddle_is_solid(const State& state, const Rules& rules);
/// The way that a held ball would leave now.
Vec2 aim_of(const Ball& ball, const State& state, const Rules& rules);
/// Nothing for a level that had nothing to break.
int clearing_points(const State& state, const Rules& rules);
int multiplier(const State& state, const Rules& rules);
/// Whether the balls are being drawn toward the last bricks.
bool homing(const State& state, const Rules& rules);

}  // namespace afterglow::breakout
