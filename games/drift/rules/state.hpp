#pragma once

#include "afterglow/core/pool.hpp"
#include "afterglow/core/random.hpp"
#include "afterglow/pattern/script.hpp"
#include "games/drift/rules/rules.hpp"

namespace afterglow::drift {

enum class Button : std::uint8_t { bomb, focus };

/// The kinds of event. Replays digest their numbers, so new ones go at the end.
enum class Happening : std::uint8_t {
  fired,      ///< subject: the weapon
  struck,     ///< A shot did damage. subject: the enemy's kind
  deflected,  ///< A shot or a bullet was stopped.
  killed,     ///< subject: the enemy's kind; value: points
  charging,   ///< A big attack is coming. subject: the enemy's kind
  enemy_fired,
  beam_lit,
  released,  ///< Bullets left their orbit.
  grazed,
  overdrive,
  bombed,
  bullet_scored,
  hit,  ///< A bomb can still cancel it.
  hurt,
  wrecked,
  collected,          ///< subject: the gift; value: points, if it was of no other use
  chain_rose,         ///< value: the multiplier
  formation_cleared,  ///< value: points
  boss_coming,
  phase_broken,
  boss_killed,
  sector_cleared,  ///< value: points
  ending,
};

struct Ship {
  Vec2 position;
  Vec2 velocity;
  Vec2 dragged;  ///< The part of the velocity that came from the pointer.
  int hull = 0;
  int bombs = 0;
  Weapon weapon = Weapon::bolt;
  int level = 1;
  int wingmen = 0;
  bool focused = false;
  int charge = 0;  ///< Grazes toward overdrive.
  // Ticks left.
  int reload = 0;
  int wingman_reload = 0;
  int overdrive = 0;
  int safety = 0;
  int bombing = 0;
  int doom = 0;  ///< Until a hit takes effect.
};

struct Wingman {
  Vec2 position;
  Vec2 velocity;
};

template <template <class> class Field>
struct Shot {
  Field<Vec2> position, velocity;
  Field<float> radius;
  Field<int> damage, age;
  Field<Weapon> weapon;
  Field<bool> spent;
};

/// How an enemy gets about: along a route, around its parent, or behind it.
struct Flight {
  Journey journey;
  Id parent;
  float distance = 0;
  float bearing = 0;
  float spin = 0;
  bool tail = false;
};

/// The value of `reload` while the gun's pattern runs, and that of an enemy with no gun.
inline constexpr int firing = -1;
inline constexpr int unarmed = 1 << 30;

template <template <class> class Field>
struct Enemy {
  Field<Ref<EnemyKind>> kind;
  Field<Vec2> position, velocity;
  Field<float> radius, angle, turn;
  Field<int> health, age, asleep, reload;
  Field<int> struck_at;  ///< The tick of the last damage.
  Field<bool> exposed;   ///< Shots can hurt it now.
  Field<Flight> flight;
  Field<Id> link;    ///< The other end of its beam.
  Field<Id> sortie;  ///< The wave that it came with.
};

template <template <class> class Field>
struct Bullet {
  Field<Vec2> position, velocity;
  Field<float> radius;
  Field<int> age;
  Field<Shape> shape;
  Field<bool> grazed, spent;
};

/// A pattern that an enemy is firing, or with no enemy, that one left behind as it died.
template <template <class> class Field>
struct Barrage {
  Field<Ref<Pattern>> pattern;
  Field<Id> enemy;
  Field<Vec2> position;
  Field<Emitter> emitter;
};

/// The actions of a bullet that does more than fly straight.
template <template <class> class Field>
struct Guidance {
  Field<Ref<Pattern>> pattern;
  Field<Id> bullet;
  Field<Script> script;
};

template <template <class> class Field>
struct Capsule {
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

enum class Act : std::uint8_t { arrival, waves, warning, boss, victory, ending, wreck, over };

struct Campaign {
  Act act = Act::arrival;
  int act_age = 0;
  int loop = 0;
  int sector = 0;
  int wave = -1;
  int wave_age = 0;
  Id boss;
  int phase = 0;
  int phase_health = 0;  ///< What the boss had when this phase began.
  bool won = false;
};

struct Tally {
  std::int64_t score = 0;
  int chain = 0;
  int chain_left = 0;  ///< Ticks.
  float earned_rank = 0;
  int kills = 0;
  std::int64_t grazes = 0;
  int hits = 0;
  int best_chain = 0;
};

struct State {
  Random random;
  int tick = 0;
  Campaign campaign;
  Tally tally;
  Ship ship;
  std::array<Wingman, most_wingmen> wingmen;
  Pool<Shot, 256> shots;
  Pool<Enemy, 256> enemies;
  Pool<Bullet, 1024> bullets;
  Pool<Barrage, 32> barrages;
  Pool<Guidance, 512> guidance;
  Pool<Capsule, 8> capsules;
  Pool<Sortie, 16> sorties;
};

}  // namespace afterglow::drift
