#pragma once

#include "games/breakout/view/pieces.hpp"

namespace afterglow::breakout {

/// Above the court, the score and the lives; below it, a deck with the level and the bonuses, where
/// a thumb hides nothing of the play.
class Hud {
 public:
  Hud(const Assets& assets, const Fonts& fonts, const Pieces& pieces, Studio& studio);

  void draw(const Scene& scene) const;

 private:
  void draw_score(const Scene& scene) const;
  void draw_lives(const Scene& scene) const;
  void draw_plate(const Scene& scene, bool with_gauges) const;
  void draw_timers(const Scene& scene, std::span<const Bonus> running) const;
  void draw_news(const Scene& scene) const;
  void draw_deck(const Scene& scene) const;
  void draw_banner(const Scene& scene) const;

  const Assets& assets_;
  const Fonts& fonts_;
  const Pieces& pieces_;
  Sprite heart_, plate_, touch_plate_;
  Layer score_, lives_, deck_;
};

}  // namespace afterglow::breakout
