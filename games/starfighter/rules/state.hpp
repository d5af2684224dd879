#pragma once

#include "afterglow/core/pool.hpp"
#include "afterglow/core/random.hpp"
#include "games/starfighter/rules/rules.hpp"

namespace afterglow::starfighter {

enum class Button : std::uint8_t { fire, bomb };

/// The kinds of event. Replays digest their numbers, so new ones go at the end.
enum class Happening : std::uint8_t {
  fired,  ///< subject: the weapon's level
  struck,
  deflected,
  killed,  ///< subject: the enemy's kind; value: points
  charging,
  enemy_fired,
  bombed,
  bullet_scored,
  wrecked,
  collected,          ///< subject: the gift; value: points, if it was of no other use
  formation_cleared,  ///< value: points
  boss_coming,
  boss_rocked,  ///< One of the blasts of its collapse.
  boss_killed,
  stage_cleared,
};

struct Ship {
  Vec2 position;
  Vec2 velocity;
  Vec2 owed;      ///< The part of a drag that it has yet to fly.
  int lives = 0;  ///< With this one.
  int bombs = 0;
  int weapon = 1;
  int speed = 1;
  // Ticks left.
  int reload = 0;
  int safety = 0;
  int bombing = 0;
  int absence = 0;

  bool is_flying() const { return lives > 0 && absence == 0; }
};

template <template <class> class Field>
struct ShipShot {
  Field<Vec2> position, velocity;
  Field<Round> round;
  Field<float> climb, swing;  ///< Its vertical speed apart from waving, and how far it waves.
  Field<int> damage, age;
  Field<bool> spent;
};

/// Where a part rides on its parent.
struct Mount {
  Id parent;
  Vec2 at;
  Vec2 sway;
  float phase = 0;
  float spin = 0;

  Vec2 offset() const { return at + Vec2{sway.x * cosine(phase), sway.y * sine(phase)}; }
};

/// Values of `rest`: while a gun's pattern runs, and for an enemy that never fires.
inline constexpr int firing = -1;
inline constexpr int unarmed = -2;

template <template <class> class Field>
struct Enemy {
  Field<Ref<EnemyKind>> kind;
  Field<Vec2> position, velocity;
  Field<Journey> journey;
  Field<Mount> mount;
  Field<Id> link;    ///< It falls soon after this one does.
  Field<Id> sortie;  ///< The wave that it came with.
  Field<int> health, age;
  Field<int> gun, rest;  ///< Which is next, and the ticks until it fires.
  Field<int> fuse;       ///< Ticks since its link fell.
  Field<int> struck_at;  ///< The tick of the last damage.
  Field<bool> exposed;   ///< Shots can hurt it now.
};

template <template <class> class Field>
struct Bullet {
  Field<Vec2> position, velocity;
  Field<Slug> slug;
  Field<Ref<Pattern>> pattern;
  Field<int> age;
  Field<Script> script;
};

/// A pattern that an enemy is firing.
template <template <class> class Field>
struct Barrage {
  Field<Id> enemy;
  Field<Ref<Pattern>> pattern;
  Field<Emitter> emitter;
};

template <template <class> class Field>
struct Pickup {
  Field<Vec2> position, velocity;
  Field<Gift> gift;
  Field<int> age;
};

/// A formation in play.
template <template <class> class Field>
struct Sortie {
  Field<Ref<Formation>> formation;
  Field<Muster> muster;
};

enum class Act : std::uint8_t { arrival, waves, warning, boss, collapse, victory, ending, over };

struct Scroller {
  int stage = 0;
  Act act = Act::arrival;
  int act_age = 0;
  float distance = 0;  ///< From the start of the stage.
  float pace = 0;      ///< Its last step.
  int wave = 0;        ///< The next to come.
  int wave_due = 0;    ///< At this age of the act.
  Id boss;
  int boss_health = 0;  ///< What it came with.
  bool won = false;
};

struct State {
  Random random;
  int tick = 0;
  std::int64_t score = 0;
  int multiplier = 1;
  Scroller scroller;
  Ship ship;
  Pool<ShipShot, 96> shots;
  Pool<Enemy, 160> enemies;
  Pool<Bullet, 320> bullets;
  Pool<Barrage, 24> barrages;
  Pool<Pickup, 12> pickups;
  Pool<Sortie, 16> sorties;
};

}  // namespace afterglow::starfighter
