#pragma once

#include <optional>

#include "afterglow/render/cpu/cpu_renderer.hpp"
#include "afterglow/render/gl/gl_renderer.hpp"
#include "afterglow/render/render_scale.hpp"

namespace afterglow::web {

/// In the order of `backends` in web/game.ts. With `none` a lost context is being waited for.
enum class Backend : std::uint8_t { none, gl, cpu };

/// A canvas, and the back end that draws on it. It has the picture's pixels alone, at the render
/// scale: the browser stretches it over its place in the stage.
class Canvas {
 public:
  Canvas(Vec2 units, Art art) : units_(units), art_(art) {}

  /// For a new canvas or a restored context.
  Result<> use(Backend backend);
  /// `stage` is the room that there is, in CSS pixels.
  void measure(Vec2 stage, float pixel_ratio);

  bool can_show() const { return (gl_ || cpu_) && !fit_.viewport.empty(); }
  /// Device pixels to a unit.
  float scale() const { return fit_.scale; }
  float render_scale() const { return render_scale_.scale(); }
  /// From CSS pixels of the stage.
  Vec2 to_units(Vec2 point) const { return fit_.to_units(point * pixel_ratio_); }

  /// `now` is in seconds.
  void present(const DrawList& list, double now);
  /// There has been a gap in the frames that says nothing of their cost.
  void rest() { last_frame_.reset(); }

 private:
  Vec2 units_;
  Art art_;
  std::optional<GlRenderer> gl_;
  std::optional<CpuRenderer> cpu_;
  float pixel_ratio_ = 1;
  Fit fit_;
  RenderScale render_scale_;
  PixelRect size_;
  std::optional<double> last_frame_;
};

}  // namespace afterglow::web
