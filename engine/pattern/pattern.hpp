// BulletML 0.21. A game keeps `Catalog<Pattern> patterns` in its Rules, and scripts in its State:
//
//   enemy.emitter = pattern.start({.mirrored = true});
//
//   const Surroundings around{.target = ship, .rank = rank, .random = &state.random};
//   pattern.run(enemy.emitter, enemy.position, around, [&](const PatternShot& shot) {
//     if (shot.script) scripted.spawn({enemy.position, *shot.script});
//     else plain.spawn({enemy.position, shot.velocity});
//   });
//   pattern.run(bullet.script, bullet.position, around, ...);   // the pattern that fired it
//   bullet.position += bullet.script.body.velocity;
#pragma once

#include <span>
#include <string>
#include <vector>

#include "afterglow/content/binder.hpp"
#include "afterglow/core/random.hpp"
#include "afterglow/pattern/program.hpp"
#include "afterglow/pattern/script.hpp"

namespace afterglow {

/// How an emitter holds a pattern. Its bullets inherit this, and aimed ones still aim true.
struct Stance {
  bool mirrored = false;  ///< Left for right.
  float turn = 0;         ///< Radians clockwise, after mirroring.
  float speed = 1;        ///< Multiplies every velocity.
};

/// What a script can see of the game.
struct Surroundings {
  Vec2 target;
  double rank = 0;           ///< `$rank`, from 0 to 1.
  Random* random = nullptr;  ///< Where `$rand` is drawn from.
  double rand = 0.5;         ///< `$rand`, if there is no generator.
  int* steps = nullptr;      ///< If given, the steps that commands take are added to it.
};

/// A bullet just fired, from where its parent is.
struct PatternShot {
  Vec2 velocity;         ///< In units a tick.
  double direction = 0;  ///< Degrees clockwise from up, before the stance.
  float speed = 0;       ///< Before the stance.
  int label = -1;        ///< Its place in `Pattern::labels()`; negative if it has none.
  /// Null if it has no actions. Copy it: it lasts only for the call.
  const Script* script = nullptr;
};

/// Refers to something callable with a PatternShot, without owning it.
class ShotSink {
 public:
  template <class Callable>
  ShotSink(const Callable& callable)
      : callable_(&callable), call_([](const void* self, const PatternShot& shot) {
          (*static_cast<const Callable*>(self))(shot);
        }) {}

  void operator()(const PatternShot& shot) const { call_(callable_, shot); }

 private:
  const void* callable_;
  void (*call_)(const void*, const PatternShot&);
};

class Pattern {
 public:
  /// Checks and compiles a tree laid out as in format.hpp. Safe on any tree.
  void read(Binder& binder, const Node& node);

  /// The labels of its bullets, by which a game may choose their looks.
  std::span<const std::string> labels() const { return program_.labels; }

  /// At rest, and heading down.
  Emitter start(Stance stance = {}) const;

  /// Runs one tick of a script that came from this pattern. The game then moves the body.
  void run(Script& script, Vec2 position, const Surroundings& around, ShotSink fire) const {
    if (script.body.finished) return;
    if (++script.body.age >= script.body.wake) return advance(script, position, around, fire);
    script.glide.step();
    script.body.velocity = script.glide.velocity();
  }
  void run(Emitter& emitter, Vec2 position, const Surroundings& around, ShotSink fire) const {
    if (emitter.body.finished) return;
    if (++emitter.body.age >= emitter.body.wake) advance(emitter, position, around, fire);
  }

 private:
  void advance(Script& script, Vec2 position, const Surroundings& around, ShotSink fire) const;
  void advance(Emitter& emitter, Vec2 position, const Surroundings& around, ShotSink fire) const;

  bulletml::Program program_;
};

}  // namespace afterglow
