// What each event looks and sounds like.
#pragma once

#include "games/breakout/view/debris.hpp"

namespace afterglow::breakout {

class Feedback {
 public:
  Feedback(const Rules& rules, const Assets& assets, const Fonts& fonts, Studio& studio);

  void react(const Event& event, const State& state, Stage stage);
  /// Moves and draws what outlasts an event: trails, debris, lightning and floating words.
  void draw(const Scene& scene);
  void reset();

 private:
  struct Caption {
    Label text;
    Vec2 at;
    Colour colour;
    float age = 0;
  };

  /// What bricks that break in quick succession have earned.
  struct Chain {
    int bricks = 0;
    std::int64_t points = 0;
    Vec2 at;
    float toward = 0;  ///< The x of the latest.
    float left = 0;    ///< Seconds.
  };

  struct Bolt {
    Vec2 target;
    float left = 0;  ///< Seconds.
  };

  void play(Stage stage, Cue cue, const Event& event, float pitch = 1) const;
  void caption(Caption caption);
  void sparks(const Event& event, int count, Colour colour, Effects& effects);
  void explode(Vec2 at, float radius, Effects& effects);
  void brick_broke(const Event& event, const State& state, Stage stage);
  void collected(const Event& event, const State& state, Stage stage);
  void paddle_broke(const Event& event, const State& state, Stage stage);
  void leave_trails(const Scene& scene);
  void launch_fireworks(const Scene& scene);
  void draw_chain(const Scene& scene);
  void draw_bolt(const Scene& scene);

  const Rules& rules_;
  const Assets& assets_;
  const Fonts& fonts_;
  PerEnum<Cue, Sound> sounds_;
  Sprite flare_;
  Debris debris_;
  List<Caption, 12> captions_;
  Chain chain_;
  Bolt bolt_;
  float next_trail_ = 0;  ///< Seconds from now, as is the next.
  float next_firework_ = 0;
};

}  // namespace afterglow::breakout
