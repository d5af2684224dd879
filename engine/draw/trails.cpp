#include "afterglow/draw/trails.hpp"

#include <utility>

#include "afterglow/core/ensure.hpp"
#include "afterglow/draw/draw_list.hpp"

namespace afterglow {
namespace {

constexpr float fades_a_second = 60;
/// The golden ratio's multiples are the most evenly spread that there are.
constexpr float dither_stride = 0.618034F;
constexpr float longest_exposure = 2;

}  // namespace

#ifdef __EMSCRIPTEN__
const bool trails_linked = true;
#endif

Trails::Trails(TrailOptions options) : options_(options) {
  ensure(options.keep >= 0 && options.keep < 1, "trails keep a share from 0 to under 1");
  ensure(options.most_dots >= 0, "the room for dots is not negative");
  dots_ = std::make_unique_for_overwrite<Dot[]>(options.most_dots);
}

void Trails::begin(float seconds) {
  count_ = 0;
  exposure_ = 1;
  if (std::exchange(cleared_, false)) {
    ++frame_;
    fade_ = {};
  } else if (seconds > 0) {
    ++frame_;
    const float fades = std::min(seconds * fades_a_second, 255.0F);
    const float dither = fade_.dither + dither_stride;
    fade_ = {std::pow(options_.keep, fades), dither - std::floor(dither), fades};
    exposure_ = std::min((1 - fade_.keep) / (1 - options_.keep), longest_exposure);
  }
}

std::span<Dot> Trails::take(int count) {
  Dot* first = dots_.get() + count_;
  count_ += std::clamp(count, 0, options_.most_dots - count_);
  return {first, dots_.get() + count_};
}

void Trails::add(Vec2 at, float radius, Colour colour) {
  const Vec2 steps = (at + Vec2{Dot::margin, Dot::margin}) * Dot::place_steps + Vec2{0.5F, 0.5F};
  if (!Rect{{}, {UINT16_MAX, UINT16_MAX}}.contains(steps)) return;
  for (Dot& dot : take(1)) {
    dot = {static_cast<std::uint32_t>(steps.x) | static_cast<std::uint32_t>(steps.y) << 16,
           Dot::look_of(radius, premultiplied(colour.faded(exposure_)))};
  }
}

void DrawList::trails(const Trails& trails) {
  ensure(trails_ == nullptr, "a frame shows one set of trails");
  ensure(painting_ == nullptr && !pixel_art(), "trails are not for layers or pixel art");
  if (push(Command{.kind = Command::Kind::trails})) trails_ = &trails;
}

}  // namespace afterglow
