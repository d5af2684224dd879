// What a view does about events, besides drawing the state. None of it reaches the simulation, and
// all of it obeys the player's wish for reduced motion.
#pragma once

#include <utility>

#include "afterglow/effects/grid.hpp"
#include "afterglow/effects/particles.hpp"

namespace afterglow {

class Effects {
 public:
  /// The effects' own stream; views may draw from it too.
  Random random = Random::seeded(1);

  /// `size` is that of the picture, in units.
  Effects(Atlas& atlas, Vec2 size);

  void burst(const Burst& burst) { particles_.add(burst, random); }
  void shatter(const Figure& figure, const Shatter& how) { particles_.add(figure, how, random); }
  void ring(const Ring& ring) { particles_.add(ring); }
  void puff(const Puff& puff) { particles_.add(puff); }
  void ripple(const Ripple& ripple);
  /// Shakes the camera by up to `units`, dying away.
  void shake(float units);
  /// Zooms toward a point and back.
  void zoom(Vec2 toward, float factor, float seconds);
  /// Lights the whole picture, at the colour's opacity. One that comes too soon after another is
  /// left out, so that there are never more than three in a second.
  void flash(Colour colour);
  /// Freezes the game for a moment, without changing what it computes.
  void hit_stop(float seconds) { hit_stop_ = std::max(hit_stop_, seconds); }
  /// Shakes a phone or a gamepad.
  void vibrate(float seconds) { vibration_ = std::max(vibration_, seconds); }
  /// Fades `hue` to this colour. The first call after a reset sets it at once.
  void shift_hue(Colour target, float seconds);

  /// The shake and the zoom, for `DrawList::set_camera`.
  Camera camera() const;
  Colour hue() const { return hue_; }
  void draw_grid(DrawList& draw, const GridStyle& style = {}) const { grid_.draw(draw, style); }
  void draw_particles(DrawList& draw) const { particles_.draw(draw); }
  void draw_flash(DrawList& draw) const;
  int particle_count() const { return particles_.size(); }
  bool reduced_motion() const { return reduced_motion_; }

  // For the shell.
  void set_reduced_motion(bool reduced);
  void advance(float seconds);
  /// Forgets everything in flight.
  void reset();
  float take_hit_stop() { return std::exchange(hit_stop_, 0); }
  float take_vibration() { return std::exchange(vibration_, 0); }

 private:
  struct Zoom {
    Vec2 toward;
    float factor = 1;
    float seconds = 0;
    float age = 0;
  };

  void still_the_camera();

  Vec2 size_;
  Particles particles_;
  Grid grid_;
  bool reduced_motion_ = false;
  float shake_ = 0;
  float shake_phase_ = 0;
  Zoom zoom_;
  Colour flash_ = black;
  float flash_age_ = 1;
  Colour hue_ = black.faded(0);  ///< Clear until it is first set.
  Colour hue_target_ = hue_;
  float hue_seconds_left_ = 0;
  float hit_stop_ = 0;
  float vibration_ = 0;
};

}  // namespace afterglow
