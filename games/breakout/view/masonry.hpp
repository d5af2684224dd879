#pragma once

#include "games/breakout/view/scene.hpp"

namespace afterglow::breakout {

/// The bricks. Every kind has a mark of its own, whatever its colour.
class Masonry {
 public:
  explicit Masonry(Studio& studio);

  void draw(const Scene& scene);
  void reset() { darkness_ = 0; }

 private:
  void draw_brick(DrawList& draw, const Brick& brick, Rect area, float light = 1) const;
  void draw_darkness(const Scene& scene) const;

  PerEnum<Kind, Sprite> marks_;
  std::array<Sprite, Brick::most_hits> studs_;
  Sprite crack_, gem_;
  Layer layer_;
  float darkness_ = 0;
};

}  // namespace afterglow::breakout
