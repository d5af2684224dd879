#pragma once

#include <memory>

#include "afterglow/core/list.hpp"
#include "afterglow/core/pool.hpp"
#include "afterglow/core/random.hpp"
#include "afterglow/draw/draw_list.hpp"

namespace afterglow {

/// Sparks, drawn as streaks along their motion. Speeds are in units a second, lives in seconds.
struct Burst {
  Vec2 at;
  int count = 12;
  Range speed{40, 160};
  Range life{0.25F, 0.6F};
  Range angle{0, tau};
  Vec2 velocity;  ///< Added to each spark's own.
  Colour colour = white;
  float thickness = 1;
};

/// A figure that flies apart into its own line segments.
struct Shatter {
  Vec2 at;
  float rotation = 0;
  float scale = 1;
  Range speed{30, 110};
  Range life{0.5F, 1};
  Colour tint = white;
};

/// A ring that widens and fades.
struct Ring {
  Vec2 at;
  float radius = 40;
  float life = 0.4F;
  Colour colour = white;
  float thickness = 1;
};

/// A sprite that grows, drifts and fades: the flare of an explosion.
struct Puff {
  Sprite sprite;
  Vec2 at;
  Range scale{1, 1.5F};  ///< At birth and at death.
  float life = 0.3F;
  float rotation = 0;
  Colour colour = white;
};

/// Short-lived light. It is outside `State`, and runs on the frames' time.
class Particles {
 public:
  explicit Particles(Atlas& atlas);

  void add(const Burst& burst, Random& random);
  void add(const Figure& figure, const Shatter& shatter, Random& random);
  void add(const Ring& ring);
  void add(const Puff& puff);

  void advance(float seconds);
  void draw(DrawList& draw) const;
  void clear();
  int size() const;

 private:
  template <template <class> class Field>
  struct Line {
    Field<Vec2> position, velocity;
    Field<Vec2> reach;  ///< From the middle of a shard to its end; zero for a spark.
    Field<float> spin, life, decay, thickness;
    Field<Colour> colour;
  };

  template <class Shape>
  struct Ageing {
    Shape shape;
    float age = 0;
  };

  Pen pen_;
  Pen spark_;
  std::unique_ptr<Pool<Line, 2048>> lines_;
  List<Ageing<Ring>, 48> rings_;
  List<Ageing<Puff>, 96> puffs_;
};

}  // namespace afterglow
