// What each event looks and sounds like.
#pragma once

#include "afterglow/core/text.hpp"
#include "games/starfighter/view/scene.hpp"

namespace afterglow::starfighter {

class Feedback {
 public:
  Feedback(const Rules& rules, const Assets& assets, const Animations& animations,
           const Fonts& fonts, Mixer& mixer);

  void react(const Event& event, const State& state, Stage stage);
  /// Moves and draws what outlasts an event: explosions and floating words.
  void draw(const Scene& scene);
  void reset();

 private:
  /// An animation that plays once, from when its age passes 0.
  struct Flare {
    const Animation* animation = nullptr;
    Vec2 at;
    float age = 0;
    float scale = 1;
    Vec2 velocity{-25, 0};  ///< Units a second.
  };

  struct Caption {
    Label text;
    Vec2 at;
    Colour colour;
    float age = 0;
  };

  void play(Stage stage, Cue cue, const Event& event, float pitch = 1) const;
  void explode(Effects& effects, Vec2 at, float radius);
  void blow_apart(Effects& effects, Vec2 at);
  void caption(Vec2 at, const Label& text, Colour colour);
  void enemy_killed(const Event& event, Stage stage);
  void boss_killed(const Event& event, Stage stage);
  void wrecked(const Event& event, Stage stage);
  void bombed(const Event& event, Stage stage);
  void collected(const Event& event, const Ship& ship, Stage stage);

  const Rules& rules_;
  const Animations& animations_;
  const Fonts& fonts_;
  PerEnum<Cue, Sound> sounds_;
  List<Flare, 384> flares_;
  List<Caption, 12> captions_;
};

}  // namespace afterglow::starfighter
