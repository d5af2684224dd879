#pragma once

#include "afterglow/core/list.hpp"
#include "afterglow/core/random.hpp"
#include "games/pinball/rules/table.hpp"

namespace afterglow::pinball {

inline constexpr int most_balls = 3;

/// In the order of the game's actions.
enum class Button : std::uint8_t { left, right, plunger, nudge_left, nudge_right, nudge_up };

/// An event's kind. `subject` is the shot, sling or mission, and `value` the piece or the points.
/// Replays digest their numbers, so new ones go at the end.
enum class Happening : std::uint8_t {
  // clang-format off
  flip, knock, sling, bumper, target, lane, spin, made, capture, eject, plunge, kickback,
  nudge, warning, tilt, drain, saved, bonus, skill_shot, combo, multiplier, kickback_lit,
  save_lit, lock_lit, locked, multiball, jackpot, super_jackpot,
  mission_start, mission_step, mission_done, mission_failed, extra_ball, victory,
  // clang-format on
};

/// What the game knows of a ball, beside its physics.
struct Trip {
  bool in_play = false;
  bool automatic = false;  ///< The machine will plunge it.
  Vec2 before;             ///< Where it was a tick ago.
  int saucer = 0;          ///< The shot that holds it, while `hold_ticks` run.
  int hold_ticks = 0;
  Vec2 idle_at;
  int idle_ticks = 0;  ///< For how long it has been about there, with nothing to hold it.
};

struct ShotState {
  std::uint32_t lit = 0;  ///< One bit for each piece. A lit drop target is down.
  int reset_ticks = 0;    ///< Until a bank goes dark and stands again.
  float turn = 0;         ///< A spinner's, in half turns from 0 to 1.
  float spin = 0;

  bool is_lit(int piece) const { return (lit >> piece & 1) != 0; }
};

/// All that is forgotten when the ball is lost.
struct Turn {
  bool begun = false;  ///< The ball has met something, and the ball save is running.
  int skill_lane = -1;
  int save_ticks = 0;
  int shots_made = 0;
  int multiplier = 1;
  int combo = 0;
  int combo_ticks = 0;
  float sway = 0;  ///< Of the tilt bob: one for each nudge, dying away.
  int warnings = 0;
  bool tilted = false;
  int mission_ticks = 0;  ///< Above 0 while a mission runs.
  bool multiball = false;
  ShotSet jackpots = 0;  ///< Those still lit. With none left, the saucer has the super jackpot.
};

enum class Phase : std::uint8_t { play, bonus, over };

struct State {
  Random random;
  Ref<Table> table;
  Phase phase = Phase::play;
  int phase_ticks = 0;
  std::int64_t score = 0;
  int ball_number = 1;
  int extra_balls = 0;
  int balls_left = 0;  ///< This one among them.

  std::array<physics::Ball, most_balls> balls;
  std::array<Trip, most_balls> trips;
  int balls_owed = 0;  ///< Waiting for the shooter lane to clear.
  List<physics::Flipper, most_flippers> flippers;
  float pull = 0;  ///< Of the plunger, from 0 to 1.
  std::array<ShotState, most_shots> shots;

  Turn turn;
  bool kickback_lit = true;
  bool lock_lit = false;
  int locks = 0;
  int mission = 0;           ///< The one that runs, or starts next.
  int mission_progress = 0;  ///< Kept if time runs out.
  bool won = false;
};

}  // namespace afterglow::pinball
