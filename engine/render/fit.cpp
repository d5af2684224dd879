#include "afterglow/render/fit.hpp"

namespace afterglow {
namespace {

constexpr float least_share = 0.6F;

/// The nearest whole length in [1, most].
int whole_length(float pixels, int most) {
  return static_cast<int>(std::min<float>(std::max(1.0F, std::floor(pixels + 0.5F)), most));
}

}  // namespace

Vec2 Fit::to_units(Vec2 pixel) const {
  return Vec2{pixel.x - viewport.x, pixel.y - viewport.y} / scale;
}

PixelRect Fit::frame(float render_scale) const {
  if (viewport.empty()) return {};
  if (art == Art::pixels) render_scale = 1;
  return {0, 0, whole_length(viewport.width * render_scale, viewport.width),
          whole_length(viewport.height * render_scale, viewport.height)};
}

Fit fit_picture(Vec2 size, int surface_width, int surface_height, Art art) {
  if (surface_width <= 0 || surface_height <= 0) return {};
  float scale = std::min(std::min(surface_width, largest_frame_side) / size.x,
                         std::min(surface_height, largest_frame_side) / size.y);
  if (art == Art::pixels && std::floor(scale) >= least_share * scale) scale = std::floor(scale);
  const int width = whole_length(size.x * scale, surface_width);
  const int height = whole_length(size.y * scale, surface_height);
  return {surface_width,
          surface_height,
          {(surface_width - width) / 2, (surface_height - height) / 2, width, height},
          scale,
          art};
}

}  // namespace afterglow
