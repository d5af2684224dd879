// The drops: where they come from, and how they look.
#pragma once

#include "afterglow/core/random.hpp"
#include "afterglow/draw/draw_list.hpp"
#include "afterglow/effects/spray.hpp"
#include "games/fountain/rules.hpp"

namespace afterglow::fountain {

inline constexpr int most_drops = 1'000'000;

/// Angles are degrees, clockwise from straight up.
struct Nozzle {
  std::string name;
  Vec2 home = air.centre();  ///< Where it is while nobody pours.
  Range speed;
  bool keeps_height = false;    ///< It is slower above its home, so that its drops stay in sight.
  Range hue;                    ///< Shared out among the jets.
  float hue_drift = 0;          ///< A second.
  Within<int, 1, 64> jets = 1;  ///< `fan` apart, and each `spread` wide.
  float fan = 0;
  float spread = 360;
  float spin = 0;   ///< A second.
  float sway = 0;   ///< Once every `period`, they swing so far to each side,
  float open = 0;   ///< their fan widens and narrows by this share,
  float surge = 0;  ///< and twice, so does their speed.
  Within<float, 0.05F, 100.0F> period = 3;
};

struct Drops {
  float gravity = 0;
  Within<float, 0.0F, 1.0F> restitution = 1;
  Range radius;
  Range decay;                           ///< The share of its life that one loses a second.
  Within<float, 0.0F, 0.99F> trail = 0;  ///< The share of the picture that is kept every 1/60 s.
};

class Water {
 public:
  explicit Water(const Drops& drops);

  /// Moves every drop on by a tick, and adds `births` along the way that the spout has come.
  void tick(const Nozzle& nozzle, Vec2 from, Vec2 to, int births);
  void draw(DrawList& draw, float seconds, float alpha);
  void clear();

  const Spray& spray() const { return spray_; }
  /// The middle of a nozzle's colours, just now.
  float hue_of(const Nozzle& nozzle) const;

 private:
  float seconds() const { return static_cast<float>(ticks_) / ticks_per_second; }

  const Drops& drops_;
  Spray spray_;
  Trails trails_;
  std::array<Pixel, 512> hues_;
  std::array<Vec2, 4096> headings_;
  Random random_;
  int ticks_ = 0;
};

}  // namespace afterglow::fountain
