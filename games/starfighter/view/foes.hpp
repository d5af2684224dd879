// Enemies, the warnings that they give, and their bullets.
#pragma once

#include "games/starfighter/view/scene.hpp"

namespace afterglow::starfighter {

class Foes {
 public:
  Foes(const Rules& rules, const Assets& assets, const Animations& animations, Atlas& atlas);

  void draw_enemies(const Scene& scene) const;
  void draw_warnings(const Scene& scene) const;
  void draw_bullets(const Scene& scene) const;

 private:
  struct Costume {
    EnemyLook look;
    Animation animation;
  };

  void draw_enemy(const Scene& scene, int index) const;

  const Animations& animations_;
  std::vector<Costume> costumes_;  ///< As `Rules::enemies`.
  Sprite glow_;
};

}  // namespace afterglow::starfighter
