// What content/rules.toml sets, and explains. A replay brings its own, so every value has a range,
// and any mixture of values within them plays.
#pragma once

#include "afterglow/content/fields.hpp"
#include "afterglow/core/reflect.hpp"
#include "games/breakout/levels/level_set.hpp"
#include "games/breakout/rules/court.hpp"

namespace afterglow::breakout {

using Seconds = Within<float, 0.0F, 60.0F>;
using Share = Within<float, 0.0F, 1.0F>;
using Speed = Within<float, 4.0F, 300.0F>;  ///< Cells a second.
using Width = Within<int, 2, 16>;           ///< Cells.
using Points = Within<int, 0, 100'000>;
using Degrees = Within<float, 5.0F, 75.0F>;

constexpr int ticks_in(float seconds) { return static_cast<int>(seconds * tick_rate); }

struct BallRules {
  Speed start_speed, top_speed, fast_speed, slow_speed;
  Share gain;
  Degrees least_angle, widest_angle;
};

struct PaddleRules {
  Width width, narrowest, widest;
  Within<int, 0, 8> step;
  Speed key_speed, pointer_speed;
  Share key_grip;
  Seconds ghost_fade;
};

struct ServeRules {
  Seconds countdown, soonest, sticky_hold;
  Degrees sweep;
  Within<float, 0.5F, 60.0F> sweep_period;
};

struct RoundRules {
  Within<int, 1, 9> lives, most_lives;
  Within<int, 0, 9> lives_a_level;
  Seconds after_loss, after_clearing;
};

struct BrickRules {
  Seconds heal, fuse;
};

struct BonusRules {
  PerEnum<Bonus, Seconds> seconds;
  PerEnum<Bonus, Points> points;
  Seconds longest, more_time, reload;
  Speed fall_speed, magnet_speed;
  Within<float, 4.0F, 120.0F> shot_speed;  ///< No more than a cell a tick.
  Share weak_chance;
};

struct ScoreRules {
  Points brick, life;
  Within<int, 1, 100> combo_step, most_multiplier;
};

struct HelpRules {
  Seconds loop, recall;
  Degrees loop_turn;
  Within<int, 0, 100> last_bricks;
  Seconds homing, last_lightning, lightning, lightning_again;
  Within<float, 0.0F, 720.0F> homing_turn;
};

struct Tuning {
  BallRules ball;
  PaddleRules paddle;
  ServeRules serve;
  RoundRules round;
  BrickRules bricks;
  BonusRules bonuses;
  ScoreRules score;
  HelpRules help;
  LevelSet levels;

  Result<> validate() const { return require(!levels.levels.empty(), "needs levels"); }
};

struct Rules : Tuning {
  physics::Course course = build_course();

  int level_count() const { return static_cast<int>(levels.levels.size()); }
  const Level& level(int index) const { return levels.levels[index]; }
  void read(Binder& binder, const Node& node);
};

}  // namespace afterglow::breakout
