// All that Drift's tick reads, bound from content/rules. Times are ticks, speeds are units a tick,
// and angles are degrees clockwise.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "afterglow/content/at_most.hpp"
#include "afterglow/content/fields.hpp"
#include "afterglow/core/maths.hpp"
#include "afterglow/core/reflect.hpp"
#include "afterglow/core/result.hpp"
#include "afterglow/pattern/formation.hpp"
#include "afterglow/pattern/pattern.hpp"

namespace afterglow::drift {

inline constexpr Rect field{{0, 0}, {360, 640}};
/// Shots end this far below the top, so that an enemy is seen before it is hit.
inline constexpr float shot_ceiling = 56;
inline constexpr int weapon_levels = 4;
inline constexpr int most_wingmen = 2;
inline constexpr int boss_phases = 3;

using Ticks = Within<int, 0, 36'000>;
using Period = Within<int, 1, 36'000>;
using Count = Within<int, 0, 64>;
using Points = Within<int, 0, 10'000'000>;
using Health = Within<int, 0, 100'000>;
using Units = Within<float, 0.0F, 1000.0F>;
using Speed = Within<float, 0.0F, 64.0F>;
using Degrees = Within<float, -360.0F, 360.0F>;
using Share = Within<float, 0.0F, 1.0F>;

enum class Weapon : std::uint8_t { bolt, spread, lance, homing };
enum class Gift : std::uint8_t { weapon, wingman, hull, bomb };
/// A pattern chooses one by the first word of a bullet's label; the default is `pellet`.
enum class Shape : std::uint8_t { pellet, orb, needle, petal, globe };
enum class Hint : std::uint8_t { none, drag, graze, bomb };

struct ShipRules {
  Vec2 start{180, 520};
  Vec2 margin{10, 26};  ///< How near the edges of the field it may go.
  Speed speed = 3.8F;
  Speed focus_speed = 1.7F;
  Units core = 3;
  Units graze = 20;
  Units reach = 24;      ///< For capsules.
  Units sanctuary = 60;  ///< Nothing fires from this near.
  Within<int, 1, 8> hull = 3;
  Within<int, 1, 8> most_hull = 5;
  Ticks safety = 120;
  Count repair = 0;  ///< Hull regained at the end of each sector.
  Count levels_lost = 1;
  Vec2 wingman_offset{26, 10};
};

struct BombRules {
  Within<int, 0, 8> start = 2;
  Within<int, 0, 8> most = 4;
  Ticks grace = 8;   ///< A bomb this soon after a hit cancels it.
  Ticks ticks = 45;  ///< For how long it clears bullets.
  Ticks safety = 120;
  Health damage = 60;
};

struct OverdriveRules {
  Within<int, 1, 1000> grazes = 30;
  Period ticks = 360;
  Within<int, 1, 8> fire_rate = 2;
};

struct ScoreRules {
  Period chain_ticks = 150;  ///< The chain breaks after this long without damage done.
  Within<int, 1, 1000> kills_per_step = 10;
  Within<int, 1, 99> top_multiplier = 8;
  Points graze = 20;
  Points bullet = 10;  ///< For each that a bomb or a boss's death turns into score.
  Points capsule = 500;
  Points hull_left = 5000;  ///< At the end of each sector.
};

/// Rank runs from 0 to 1 and feeds `$rank`: the sector's own, plus what good play has earned.
struct RankRules {
  Share per_kill = 0;
  Share per_graze = 0;
  Share lost_on_hit = 0;
  Share most_earned = 0;
  Share per_loop = 0;
  Within<float, 0.0F, 4.0F> health_per_loop = 0;
};

struct CapsuleRules {
  Speed speed = 1;
  Units sway = 40;
  Period weapon_ticks = 100;  ///< A weapon capsule offers each weapon in turn for this long.
};

/// How long each pause in the fighting lasts.
struct Pacing {
  Ticks arrival = 120;
  Ticks warning = 150;
  Ticks victory = 240;
  Ticks ending = 720;
  Ticks wreck = 120;
};

struct Barrel {
  Within<float, -100.0F, 100.0F> x = 0;
  Degrees angle = 0;
};

struct Volley {
  Period reload = 8;
  Health damage = 1;
  AtMost<std::vector<Barrel>, 32> barrels;
};

struct WeaponRules {
  Speed speed = 12;
  Units radius = 4;
  bool pierces = false;  ///< Through enemies and shields, but not rocks or armour.
  Speed homing = 0;      ///< Added each tick toward the nearest target.
  Period life = 90;
  std::array<Volley, weapon_levels> levels;
  Volley wingman;
};

struct EnemyKind;
using Formation = afterglow::Formation<EnemyKind>;

struct Gun {
  Ref<Pattern> pattern;
  Period delay = 40;  ///< Before it first fires, counted on the screen.
  Period reload = 120;
  Ticks warning = 0;
  Share chance = 1;  ///< That one of this kind is armed at all.
};

/// Enemies that are born with another, move with it and die with it.
struct Parts {
  Ref<EnemyKind> enemy;
  Count count = 1;
  Units distance = 40;  ///< From the parent, or in a tail from the one ahead.
  bool tail = false;
  Degrees angle = 0;
  Within<float, -20.0F, 20.0F> spin = 0;
  Ticks stagger = 0;  ///< Between the first shots of neighbours.

  Result<> validate() const;
};

/// Enemies thrown out by another.
struct Brood {
  Ref<EnemyKind> enemy;
  Count count = 2;
  Speed speed = 1;
  Degrees fan = 60;  ///< Centred on the ship for a launch, and on the parent's course for a split.
  Period every = 120;

  Result<> validate() const;
};

struct Summons {
  std::vector<Ref<Formation>> formations;  ///< In turn.
  Period every = 240;
};

/// To the enemy that it is linked with: the one before it in its squad, or else its parent.
struct Beam {
  Ticks off = 60;
  Period on = 120;
  Ticks warning = 40;
  Units radius = 2;
};

struct Flocking {
  Speed speed = 2;
  Speed agility = 0.06F;
  Units room = 22;
  Ticks ticks = 300;
};

/// Bends bullets and shots.
struct Gravity {
  Within<float, 1.0F, 1000.0F> radius = 120;
  Share pull = 0.03F;  ///< The most that it turns them in a tick, in radians.
};

/// Keeps bullets of one shape in orbit while the gun fires, and for a time after.
struct Hold {
  Shape shape = Shape::petal;
  Units radius = 70;  ///< For a bullet of speed 1; faster ones circle further out.
  Ticks ticks = 60;
};

enum class Facing : std::uint8_t { course, ship, down, outward, spin };

struct EnemyKind {
  Units radius = 10;
  Health health = 1;
  Points points = 100;
  Facing facing = Facing::course;
  Within<float, 0.0F, 180.0F> turn = 180;  ///< The most that it turns in a tick.
  Ticks asleep = 0;                        ///< It neither hurts nor is hurt at first.
  bool armoured = false;                   ///< Nothing hurts it.
  bool solid = false;                      ///< It stops bullets and piercing shots.
  bool guarded = false;                    ///< Nothing hurts it while a part of it lives.
  bool opens_to_fire = false;              ///< Nothing hurts it while its gun rests.
  Within<float, 0.0F, 180.0F> shield = 0;  ///< The arc that it covers, each side of its nose.
  Speed dive = 0;                          ///< It leaves its route's stop this fast, at the ship.
  Ref<Route> patrol;                       ///< The route of a boss.
  std::optional<Gun> gun;
  Ref<Pattern> last_words;  ///< Fired as it dies.
  AtMost<std::vector<Parts>, 16> parts;
  std::optional<Brood> splits;
  std::optional<Brood> launches;
  std::optional<Summons> summons;
  std::optional<Beam> beam;
  std::optional<Flocking> flocks;
  std::optional<Gravity> gravity;
  std::optional<Hold> holds;

  Result<> validate() const;
};

struct Wave {
  Ref<Formation> formation;
  std::optional<Gift> gift;
  Hint hint = Hint::none;

  Result<> validate() const;
};

struct Sector {
  Title name;
  Title boss_name;
  std::array<Ref<EnemyKind>, boss_phases> boss;
  Share rank = 0;
  Within<float, 0.1F, 10.0F> toughness = 1;  ///< Multiplies the health of its waves.
  /// What a run that starts here is given.
  Within<int, 1, weapon_levels> level = 1;
  Within<int, 0, most_wingmen> wingmen = 0;
  std::vector<Wave> waves;

  Result<> validate() const;
};

struct Rules {
  ShipRules ship;
  BombRules bomb;
  OverdriveRules overdrive;
  ScoreRules score;
  RankRules rank;
  CapsuleRules capsules;
  Pacing pacing;
  PerEnum<Shape, Units> bullet_radius;
  PerEnum<Weapon, WeaponRules> weapons;
  Catalog<Pattern> patterns;
  Catalog<Route> routes;
  Catalog<EnemyKind> enemies;
  Catalog<Formation> formations;
  AtMost<std::vector<Sector>, 64> sectors;

  Airspace airspace() const { return {routes, field.centre()}; }
  Result<> validate() const;
};

}  // namespace afterglow::drift
