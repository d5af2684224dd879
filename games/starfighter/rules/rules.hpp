// All that Star Fighter's tick reads, bound from content/rules. Times are ticks, speeds are units a
// tick, and angles are degrees clockwise. The ship faces right, and enemies face left.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "afterglow/collide/shapes.hpp"
#include "afterglow/content/at_most.hpp"
#include "afterglow/core/reflect.hpp"
#include "afterglow/pattern/formation.hpp"
#include "afterglow/pattern/pattern.hpp"

namespace afterglow::starfighter {

inline constexpr int ticks_per_second = 70;
inline constexpr Rect field{{0, 0}, {480, 256}};
inline constexpr int weapon_levels = 6;
inline constexpr int speed_levels = 4;

using Ticks = Within<int, 0, 42'000>;
using Period = Within<int, 1, 42'000>;
using Count = Within<int, 0, 16>;
using Points = Within<int, 0, 10'000'000>;
using Health = Within<int, 1, 100'000>;
using Units = Within<float, 0.0F, 1000.0F>;
using Speed = Within<float, 0.0F, 64.0F>;
using Degrees = Within<float, -360.0F, 360.0F>;
using Share = Within<float, 0.0F, 1.0F>;

enum class Gift : std::uint8_t { weapon, speed, bomb };
enum class Round : std::uint8_t { bolt, slant, wave };
/// A pattern chooses one by a bullet's label; the default is `pellet`.
enum class Slug : std::uint8_t { pellet, orb, dart, ray };

struct ShipRules {
  HitShape shape;
  Vec2 start{80, 128};
  Rect bounds{{16, 24}, {448, 208}};
  std::array<Speed, speed_levels> speeds{1.9F, 2.3F, 2.7F, 3.1F};
  Within<float, 1.0F, 16.0F> drag_boost = 3;  ///< A drag moves it so many times as fast, at most.
  Within<int, 1, 10'000> reload_ms = 150;
  Within<int, 1, 9> lives = 3;
  Within<int, 1, 9> most_lives = 6;
  Period absence = 70;  ///< From being wrecked until the next ship is on the field.
  Ticks safety = 210;
  Count levels_lost = 1;
  Units reach = 22;      ///< For pick-ups.
  Units sanctuary = 56;  ///< Nothing fires from this near.

  /// Rounded up, so that the limit is never beaten.
  int reload_ticks() const { return (reload_ms * ticks_per_second + 999) / 1000; }
  Result<> validate() const;
};

struct BombRules {
  Within<int, 0, 8> start = 2;  ///< Each new ship has at least so many.
  Within<int, 0, 8> most = 5;
  Period ticks = 50;  ///< For how long it clears bullets.
  Ticks safety = 120;
  Health damage = 120;
};

struct ScoreRules {
  Within<int, 1, 99> top_multiplier = 8;  ///< It rises for each formation that is cleared whole.
  Points bullet = 10;                     ///< For each that a bomb or a boss's death clears.
  Points spare_gift = 2000;               ///< For a pick-up that is of no other use.
  Points life_left = 10'000;              ///< At the end of each stage.
};

/// How long each pause in the fighting lasts.
struct Pacing {
  Ticks arrival = 140;
  Ticks warning = 190;
  Ticks collapse = 170;
  Ticks victory = 320;
  Ticks ending = 900;
};

struct Barrel {
  Round round = Round::bolt;
  Health damage = 4;
  Within<float, -100.0F, 100.0F> y = 0;
  Degrees angle = 0;
  Within<float, -100.0F, 100.0F> swing = 0;  ///< How far it waves to each side of its line.
};

struct WeaponRules {
  Within<float, 1.0F, 64.0F> speed = 8;
  Period swing_ticks = 24;
  Within<float, -100.0F, 100.0F> muzzle = 12;
  PerEnum<Round, HitShape> shapes;
  std::array<AtMost<std::vector<Barrel>, 32>, weapon_levels> levels;

  Result<> validate() const;
};

struct PickupRules {
  Within<float, 0.1F, 64.0F> speed = 0.8F;
  Speed sway = 0.5F;
  Period sway_ticks = 120;
};

struct EnemyKind;

struct Gun {
  Ref<Pattern> pattern;
  Period rest = 120;  ///< Before it fires, counted on the screen.
  Ticks warning = 0;  ///< For the last so many ticks of the rest, it is seen to charge.
  Share below = 1;    ///< It is used only once the enemy's health is down to this share.

  Result<> validate() const;
};

/// Enemies that are born with another, move with it and die with it.
struct Parts {
  Ref<EnemyKind> enemy;
  Vec2 at;
  Vec2 sway;  ///< The radii of an ellipse about `at`.
  Period period = 240;
  Degrees phase = 0;
  Count count = 1;  ///< Spread evenly round the ellipse.
  Side side = Side::left;
  Ref<EnemyKind> joint;  ///< An arm of these reaches to each part, and falls with it.
  Count joints = 0;

  Result<> validate() const;
};

/// Enemies thrown out by another, in a fan toward the left.
struct Brood {
  Ref<EnemyKind> enemy;
  Count count = 2;
  Within<float, 0.1F, 64.0F> speed = 1;
  Degrees fan = 90;
  Period every = 160;

  Result<> validate() const;
};

struct EnemyKind {
  HitShape shape;
  Health health = 4;
  Points points = 100;
  bool armoured = false;  ///< Nothing hurts it.
  bool guarded = false;   ///< Nothing hurts it while a part of it that can be hurt lives.
  bool turns = false;     ///< It points along its course.
  Speed dive = 0;         ///< It leaves its route's stop this fast, at the ship.
  Speed homing = 0;       ///< Added each tick toward the ship, off a route and until it is past.
  Share armed = 1;        ///< The chance that one of this kind uses its guns.
  Vec2 muzzle;
  AtMost<std::vector<Gun>, 16> guns;  ///< In turn.
  AtMost<std::vector<Parts>, 16> parts;
  std::optional<Brood> splits;
  std::optional<Brood> launches;
  std::optional<Gift> drops;
};

using Formation = afterglow::Formation<EnemyKind>;

struct Level {
  Title name;
  Title boss_name;
  Ref<EnemyKind> boss;
  Ref<Route> patrol;
  Speed scroll = 1;
  Share rank = 0;
  Within<int, 1, weapon_levels> weapon = 1;  ///< What a run that starts here is given.
  /// The scroller meets each when it has run for the `ticks` of the one before.
  std::vector<Ref<Formation>> waves;

  Result<> validate() const;
};

struct Rules {
  ShipRules ship;
  BombRules bomb;
  ScoreRules score;
  Pacing pacing;
  WeaponRules weapon;
  PickupRules pickups;
  Share rank_per_weapon = 0;  ///< Added to the stage's `$rank` for each level above the first.
  PerEnum<Slug, HitShape> slugs;
  Catalog<Pattern> patterns;
  Catalog<Route> routes;
  Catalog<EnemyKind> enemies;
  Catalog<Formation> formations;
  AtMost<std::vector<Level>, 64> stages;

  Airspace airspace() const { return {routes, field.centre(), true}; }
  Result<> validate() const;
};

}  // namespace afterglow::starfighter
