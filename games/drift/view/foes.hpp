// Enemies, their beams and their bullets.
#pragma once

#include "games/drift/view/scene.hpp"

namespace afterglow::drift {

class Foes {
 public:
  Foes(const Rules& rules, const Assets& assets, Studio& studio);

  void draw_enemies(const Scene& scene);
  void draw_beams(const Scene& scene) const;
  void draw_bullets(const Scene& scene) const;

  /// An enemy that is no longer in the state.
  void draw_hulk(const Scene& scene, int kind, Vec2 at, const Style& style) const;

  Colour colour_of(int kind) const { return costumes_[kind].colour; }
  /// Breaks an enemy into its own lines.
  void shatter(Effects& effects, int kind, Vec2 at, float angle) const;

 private:
  struct Part {
    const PartLook* look;
    const Figure* figure;
    Sprite sprite;
    float scale;  ///< Of the figure; the sprite is baked at size.
  };

  struct Costume {
    std::vector<Part> parts;
    Colour colour = white;
    bool aims = false;
  };

  void draw_body(const Scene& scene, const SeenEnemy& enemy, Vec2 at, float angle) const;
  void draw_part(const Scene& scene, const Part& part, Vec2 at, Style style, float phase) const;
  void draw_warning(const Scene& scene, const SeenEnemy& enemy, Vec2 at, float angle) const;

  std::vector<Costume> costumes_;  ///< By kind.
  PerEnum<Shape, Sprite> bullets_;
  Sprite unknown_;
  Sprite ring_;
  Sprite flare_;
  Pen thin_;
  Pen beam_;
  float openness_ = 0;  ///< Of the boss's shutters.
};

}  // namespace afterglow::drift
