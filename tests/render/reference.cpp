#include "tests/render/reference.hpp"

#include <array>

namespace afterglow {
namespace {

using Channels = std::array<double, 4>;

Channels channels(Pixel pixel) {
  return {pixel.red / 255.0, pixel.green / 255.0, pixel.blue / 255.0, pixel.alpha / 255.0};
}

/// Like a frame buffer, it holds whole bytes.
void blend(const Channels& source, Pixel& into) {
  const Channels below = channels(into);
  const auto byte = [&](int channel) {
    return channel_byte(static_cast<float>(source[channel] + below[channel] * (1 - source[3])));
  };
  into = {byte(0), byte(1), byte(2), byte(3)};
}

/// `u` and `v` run from 0 to 1 over the region.
Channels sample(const Image& atlas, const Region& region, double u, double v, Pixel tint) {
  const double x = u * region.width - 0.5;
  const double y = v * region.height - 0.5;
  Channels sum{};
  for (const double row : {std::floor(y), std::floor(y) + 1}) {
    for (const double column : {std::floor(x), std::floor(x) + 1}) {
      const Channels texel =
          channels(atlas.at(region.x + std::clamp(static_cast<int>(column), 0, region.width - 1),
                            region.y + std::clamp(static_cast<int>(row), 0, region.height - 1)));
      const double weight = (1 - std::abs(x - column)) * (1 - std::abs(y - row));
      for (int at = 0; at < 4; ++at) sum[at] += texel[at] * weight * channels(tint)[at];
    }
  }
  return sum;
}

/// An image whose top left pixel is the frame's (left, top).
struct Canvas {
  Image image;
  double scale_x, scale_y;
  int left = 0, top = 0;

  void draw(const Atlas& atlas, const Quad& quad) {
    const Region& region = atlas.regions()[quad.sprite.index];
    const double area = cross(quad.across, quad.down);
    const double reach = (length(quad.across) + length(quad.down)) * length(region.bounds.size);
    for (int y = 0; y < image.height; ++y) {
      const double dy = (top + y + 0.5) / scale_y - quad.position.y;
      for (int x = 0; std::abs(dy) < reach && x < image.width; ++x) {
        const double dx = (left + x + 0.5) / scale_x - quad.position.x;
        const double u = ((dx * quad.down.y - dy * quad.down.x) / area - region.bounds.corner.x) /
                         region.bounds.size.x;
        const double v =
            ((dy * quad.across.x - dx * quad.across.y) / area - region.bounds.corner.y) /
            region.bounds.size.y;
        if (u >= 0 && u < 1 && v >= 0 && v < 1) {
          blend(sample(atlas.image(), region, u, v, quad.tint), image.at(x, y));
        }
      }
    }
  }

  void show(const Atlas& atlas, const LayerContents& contents, Vec2 offset) {
    const int first_x = std::floor(contents.area.corner.x * scale_x);
    const int first_y = std::floor(contents.area.corner.y * scale_y);
    Canvas layer{Image::blank(std::ceil(contents.area.end().x * scale_x) - first_x,
                              std::ceil(contents.area.end().y * scale_y) - first_y),
                 scale_x, scale_y, first_x, first_y};
    for (const Quad& quad : contents.quads) layer.draw(atlas, quad);
    for (int y = 0; y < layer.image.height; ++y) {
      for (int x = 0; x < layer.image.width; ++x) {
        const int to_x = x + first_x + static_cast<int>(std::lround(offset.x * scale_x));
        const int to_y = y + first_y + static_cast<int>(std::lround(offset.y * scale_y));
        if (to_x < 0 || to_x >= image.width || to_y < 0 || to_y >= image.height) continue;
        blend(channels(layer.image.at(x, y)), image.at(to_x, to_y));
      }
    }
  }
};

}  // namespace

Image draw_reference(const DrawList& list, int width, int height) {
  Canvas frame{Image::blank(width, height), width / double{list.size().x},
               height / double{list.size().y}};
  std::ranges::fill(frame.image.pixels, list.background());
  for (const Command& command : list.commands()) {
    if (command.kind == Command::Kind::layer) {
      frame.show(list.atlas(), list.layers()[command.first], command.model.position);
    }
    for (int index = command.first; index < command.first + command.count; ++index) {
      Quad quad = command.kind == Command::Kind::quads ? list.quads()[index] : command.model;
      if (command.kind == Command::Kind::crowd)
        quad.position += list.points()[index] * command.zoom;
      frame.draw(list.atlas(), quad);
    }
  }
  return frame.image;
}

}  // namespace afterglow
