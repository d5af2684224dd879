#pragma once

#include "games/breakout/view/scene.hpp"

namespace afterglow::breakout {

/// What a ball and its trail look like, with the bonuses of the moment.
Colour ball_colour(const State& state);

/// Where to draw the capsules. One that would cover a lower one trails behind it, and catches up in
/// time to meet the paddle where it truly is.
Capsules parted(Capsules capsules);

/// What moves: the paddle, the balls, the capsules and the shots.
class Pieces {
 public:
  Pieces(const Assets& assets, Studio& studio);

  void draw(const Scene& scene);
  /// The paddle gives a little under a ball.
  void bump() { recoil_ = 1; }
  void reset() { recoil_ = half_width_ = 0; }
  Sprite capsule(Bonus bonus) const { return capsules_[bonus]; }

 private:
  /// All that the paddle's layer shows.
  struct PaddleLook {
    int half_width = 0;
    bool solid = true, frozen = false, sticky = false, armed = false;
  };

  void paint_paddle(DrawList& draw, PaddleLook look) const;
  void draw_paddle(const Scene& scene);
  void draw_capsules(const Scene& scene) const;
  void draw_balls(const Scene& scene) const;

  const Assets& assets_;
  PerEnum<Bonus, Sprite> capsules_;
  Sprite ball_, hollow_ball_, halo_, cap_, shaft_, barrel_;
  Layer paddle_layer_;
  float recoil_ = 0;
  float half_width_ = 0;
};

}  // namespace afterglow::breakout
