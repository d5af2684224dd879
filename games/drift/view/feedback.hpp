// What each event looks and sounds like.
#pragma once

#include "afterglow/core/text.hpp"
#include "games/drift/view/foes.hpp"

namespace afterglow::drift {

class Feedback {
 public:
  Feedback(const Rules& rules, const Assets& assets, const Foes& foes, const Fonts& fonts,
           Studio& studio);

  void react(const Event& event, const State& state, Stage stage);
  /// Moves and draws what outlasts an event: scored bullets, floating words, a boss's death throes.
  void draw(const Scene& scene);
  void reset();

 private:
  /// A bullet turned to score, on its way to the ship.
  struct Mote {
    Vec2 position;
    float age = 0;
  };

  struct Caption {
    Label text;
    Vec2 at;
    Colour colour;
    float age = 0;
  };

  /// A dead boss, which burns for a moment before it bursts.
  struct Hulk {
    Event death;
    float age = 0;
  };

  void play(Stage stage, Cue cue, const Event& event, float pitch = 1) const;
  void explode(Effects& effects, Vec2 at, float radius, Colour colour) const;
  void caption(Vec2 at, const Label& text, Colour colour);
  void enemy_killed(const Event& event, const State& state, Stage stage);
  /// From a boss, the more the nearer it is to death.
  void leak_sparks(const Scene& scene) const;
  void burn_hulk(const Scene& scene, Hulk& hulk) const;
  void boss_broken(const Event& event, Stage stage, bool for_good) const;
  void ship_hurt(const Event& event, Stage stage, bool for_good) const;
  void bombed(const Event& event, Stage stage) const;
  void collected(const Event& event, const Ship& ship, Stage stage);

  const Rules& rules_;
  const Art& art_;
  const Foes& foes_;
  const Fonts& fonts_;
  PerEnum<Cue, Sound> sounds_;
  Sprite flare_, star_;
  List<Mote, 512> motes_;
  List<Caption, 12> captions_;
  std::optional<Hulk> hulk_;
};

}  // namespace afterglow::drift
