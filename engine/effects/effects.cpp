#include "afterglow/effects/effects.hpp"

namespace afterglow {
namespace {

constexpr float shake_decay = 7;
constexpr float flash_seconds = 0.3F;
/// WCAG 2.3.1 allows three flashes in any second; this leaves one for what the game itself draws.
constexpr float flash_gap = 0.55F;
constexpr float reduced_flash = 0.3F;

}  // namespace

Effects::Effects(Atlas& atlas, Vec2 size) : size_(size), particles_(atlas), grid_(atlas) {}

void Effects::ripple(const Ripple& ripple) {
  if (!reduced_motion_) grid_.add(ripple);
}

void Effects::shake(float units) {
  if (!reduced_motion_) shake_ = std::max(shake_, units);
}

void Effects::zoom(Vec2 toward, float factor, float seconds) {
  if (!reduced_motion_) zoom_ = {toward, factor, seconds};
}

void Effects::flash(Colour colour) {
  if (flash_age_ < flash_gap) return;
  flash_ = reduced_motion_ ? colour.faded(reduced_flash) : colour;
  flash_age_ = 0;
}

void Effects::shift_hue(Colour target, float seconds) {
  if (target == hue_target_) return;
  if (hue_.alpha == 0 || seconds <= 0) hue_ = target;
  hue_target_ = target;
  hue_seconds_left_ = seconds;
}

Camera Effects::camera() const {
  Camera camera;
  if (zoom_.age < zoom_.seconds) {
    const float share = zoom_.age / zoom_.seconds;
    camera.zoom = mix(1, zoom_.factor, ease(share * 5) * ease((1 - share) * 2));
    camera.offset = zoom_.toward * (1 - camera.zoom);
  }
  camera.offset += Vec2{sine(shake_phase_ * 11), cosine(shake_phase_ * 14)} * shake_;
  return camera;
}

void Effects::draw_flash(DrawList& draw) const {
  if (flash_age_ >= flash_seconds) return;
  const float left = square(1 - flash_age_ / flash_seconds);
  draw.box(Rect{{}, size_}.grown(32), flash_.faded(left), Blend::add);
}

void Effects::still_the_camera() {
  shake_ = 0;
  zoom_ = {};
  grid_.clear();
}

void Effects::set_reduced_motion(bool reduced) {
  reduced_motion_ = reduced;
  if (reduced) still_the_camera();
}

void Effects::advance(float seconds) {
  if (seconds <= 0) return;
  particles_.advance(seconds);
  grid_.advance(seconds);
  shake_ = shake_ < 0.05F ? 0 : shake_ * std::exp(-shake_decay * seconds);
  shake_phase_ = wrapped(shake_phase_ + seconds * tau);
  zoom_.age += seconds;
  flash_age_ += seconds;
  hue_ = hue_seconds_left_ > seconds ? mix(hue_, hue_target_, seconds / hue_seconds_left_)
                                     : hue_target_;
  hue_seconds_left_ = std::max(0.0F, hue_seconds_left_ - seconds);
}

void Effects::reset() {
  still_the_camera();
  particles_.clear();
  random = Random::seeded(1);
  flash_age_ = flash_gap;
  hue_ = hue_target_ = black.faded(0);
  hit_stop_ = vibration_ = shake_phase_ = 0;
}

}  // namespace afterglow
