#pragma once

#include "games/breakout/view/scene.hpp"

namespace afterglow::breakout {

/// Effects with the hard edges of pixel art. They run on the frames' time.
class Debris {
 public:
  /// A square that flies, and shrinks away.
  struct Chip {
    Vec2 at;
    Vec2 velocity;
    float gravity = 0;
    float size = 1;
    float life = 0.5F;
    Colour colour;
    float age = 0;
  };

  /// A patch of light that swells and fades.
  struct Glint {
    Rect area;
    float swell = 0;
    Colour colour = white;
    float age = 0;
  };

  void add(const Chip& chip) { chips_.push(chip); }
  void add(const Glint& glint) { glints_.push(glint); }
  /// Breaks an area into falling chips.
  void crumble(Rect area, Colour colour, Random& random);
  /// Throws chips from a point, within a range of angles.
  void spray(Vec2 at, int count, Range angle, Range speed, Colour colour, Random& random);

  void draw(const Scene& scene);
  void clear();

 private:
  List<Chip, 1024> chips_;
  List<Glint, 64> glints_;
};

}  // namespace afterglow::breakout
