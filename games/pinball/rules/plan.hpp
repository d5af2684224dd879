// A table as its file describes it. A unit is one pixel of the playfield, and speeds are a second.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "afterglow/content/at_most.hpp"
#include "afterglow/content/fields.hpp"
#include "afterglow/core/reflect.hpp"

namespace afterglow::pinball {

inline constexpr int tick_rate = 120;
inline constexpr float tick_seconds = 1.0F / tick_rate;
inline constexpr Rect field{{0, 0}, {260, 432}};
inline constexpr float ball_radius = 5;

inline constexpr int most_tables = 4;  ///< The pictures of so many always fit in the atlas.
inline constexpr int most_shots = 24;
inline constexpr int most_pieces = 8;  ///< Of one shot: its bumpers, targets or lanes.
inline constexpr int most_flippers = 6;
inline constexpr int most_missions = 8;

using Share = Within<float, 0.0F, 1.0F>;
using Speed = Within<float, 0.0F, 2000.0F>;
using Seconds = Within<float, 0.0F, 600.0F>;
using Degrees = Within<float, -360.0F, 360.0F>;
using Points = Within<int, 0, 10'000'000>;

constexpr int ticks_in(float seconds) { return static_cast<int>(seconds * tick_rate); }

/// `[x, y]` or `[x, y, radius]`. In a path, the radius rounds the corner.
struct Point {
  Vec2 at;
  float radius = 0;

  void read(Binder& binder, const Node& node);
};

using Path = std::vector<Point>;

struct Surface {
  Share bounce = 0.3F;
  Share friction = 0;
};

enum class Build : std::uint8_t {
  rail,    ///< A thin metal guide.
  rim,     ///< A rail, with the cabinet outside it.
  island,  ///< A rail, with a plastic over the area that it bounds.
  rubber,
  gate,
};

struct Wall {
  Build kind = Build::rail;
  Path path;
  bool mirror = false;  ///< There is another, across the table's middle.
};

enum class Side : std::uint8_t { left, right };

struct FlipperPlan {
  Side side = Side::left;
  Point at;
  Within<float, 12.0F, 60.0F> length = 34;
  Within<float, -80.0F, 80.0F> droop = 30;  ///< Degrees below level, at rest.
  Within<float, 10.0F, 90.0F> swing = 58;
};

enum class Kind : std::uint8_t { bumpers, targets, drops, lanes, spinner, saucer, orbit, ramp };

enum class Award : std::uint8_t { none, multiplier, kickback, lock, ball_save };

/// Something to shoot at. It is "made" when it is hit or, for a bank or lanes, when all are lit.
struct Shot {
  std::string name;
  Kind kind = Kind::targets;
  Path at;
  std::string letters;  ///< One for each target or lane.
  Points score = 1000;  ///< For each hit, or each turn of a spinner.
  Points made = 0;
  Award award = Award::none;
  bool jackpot = false;  ///< It is lit in multiball.
  bool skill = false;    ///< One of these lanes is the skill shot.
  std::optional<Point> lamp;
  Degrees eject = 90;  ///< A saucer's direction.
};

struct Mission {
  std::string name;
  std::string goal;                ///< In a few words, for the display.
  std::vector<std::string> shots;  ///< Any of these counts.
  Within<int, 1, 99> count = 3;
  Within<float, 5.0F, 600.0F> seconds = 45;
  Points score = 100'000;
  bool extra_ball = false;
};

struct Motion {
  Within<float, 50.0F, 2000.0F> gravity = 400;
  Within<float, 200.0F, 1000.0F> top_speed = 910;
  Share drag = 0.08F;
  Within<float, 5.0F, 40.0F> flipper_spin = 18;  ///< Radians a second.
  Within<float, 50.0F, 5000.0F> flipper_acceleration = 600;
  Surface rail{0.3F, 0.02F};
  Surface rubber{0.6F, 0.15F};
  Surface flipper{0.42F, 0.2F};
  Speed bumper_kick = 210;
  Speed sling_kick = 200;
  Speed saucer_kick = 170;
  Speed kickback = 560;
  Speed softest_plunge = 545;
  Speed hardest_plunge = 860;
  Speed nudge = 45;
};

struct Scoring {
  Within<int, 1, 9> balls = 3;
  Seconds ball_save = 10;
  Seconds multiball_save = 12;
  Seconds combo_time = 4;
  Within<int, 1, 5> locks = 3;
  Within<int, 1, 9> top_multiplier = 5;
  Points sling = 110;
  Points skill_shot = 50'000;
  Points combo = 10'000;
  Points lock = 25'000;
  Points jackpot = 100'000;
  Points bonus = 1000;  ///< For each shot made, at the end of the ball.
  Points victory = 2'000'000;
};

struct Plan {
  Title title;
  std::string theme;
  Within<float, 0.0F, 260.0F> middle = 122;
  Point plunger;  ///< Where a new ball rests.
  std::optional<Point> kickback;
  std::vector<FlipperPlan> flippers;
  AtMost<std::vector<Wall>, 64> walls;
  Path posts;
  /// The ends of the kicking face, then the back.
  AtMost<std::vector<std::array<Point, 3>>, 8> slings;
  std::vector<Shot> shots;
  std::vector<Mission> missions;
  Motion motion;
  Scoring scoring;
};

}  // namespace afterglow::pinball
