#include "afterglow/render/pixels.hpp"

namespace afterglow {
namespace {

/// Rounds down. What is far away, or not a number, ends up far away.
int whole(float pixels) {
  constexpr float far_away = 1 << 24;
  return static_cast<int>(std::floor(std::min(std::max(-far_away, pixels), far_away)));
}

}  // namespace

Vec2 pixel_scale(const DrawList& list, int width, int height) {
  return {static_cast<float>(width) / list.size().x, static_cast<float>(height) / list.size().y};
}

PixelRect coarse_frame(const DrawList& list) {
  return {0, 0, whole(list.size().x), whole(list.size().y)};
}

PixelRect layer_pixels(const LayerContents& layer, Vec2 scale) {
  const int x = whole(layer.area.corner.x * scale.x);
  const int y = whole(layer.area.corner.y * scale.y);
  return {x, y, std::clamp(-whole(-layer.area.end().x * scale.x) - x, 0, largest_frame_side),
          std::clamp(-whole(-layer.area.end().y * scale.y) - y, 0, largest_frame_side)};
}

PixelRect shown_at(PixelRect pixels, const Command& command, Vec2 scale) {
  pixels.x += whole(command.model.position.x * scale.x + 0.5F);
  pixels.y += whole(command.model.position.y * scale.y + 0.5F);
  return pixels;
}

}  // namespace afterglow
