#include "afterglow/draw/paint.hpp"

#include <array>

#include "afterglow/core/bounds.hpp"
#include "afterglow/draw/scanline.hpp"

namespace afterglow {
namespace {

Vec2 centre_of(int x, int y) { return {x + 0.5F, y + 0.5F}; }

int floored(float value) { return static_cast<int>(std::floor(value)); }

/// Of a line of `count` pixels, the first whose centre is at or past `at`; `count` if none is.
int first_from(float at, int count) {
  return -floored(-std::min<float>(std::max(0.0F, at - 0.5F), count));
}

std::uint8_t times(std::uint8_t a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); }

}  // namespace

Image image_from_rows(std::string_view rows, std::span<const Ink> palette) {
  std::vector<std::string_view> lines;
  std::size_t width = 0;
  while (!rows.empty()) {
    const std::string_view line = rows.substr(0, rows.find('\n'));
    rows.remove_prefix(std::min(line.size() + 1, rows.size()));
    const std::size_t first = line.find_first_not_of(" \r");
    if (first == std::string_view::npos) continue;
    lines.push_back(line.substr(first, line.find_last_not_of(" \r") + 1 - first));
    width = std::max(width, lines.back().size());
  }
  Image image = Image::blank(static_cast<int>(width), static_cast<int>(lines.size()));
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < std::ssize(lines[y]); ++x) {
      const auto ink = std::ranges::find(palette, lines[y][x], &Ink::letter);
      if (ink != palette.end()) image.at(x, y) = premultiplied(ink->colour);
    }
  }
  return image;
}

Image outlined(const Image& image, Colour colour) {
  Painter painter{image.width + 2, image.height + 2};
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (image.at(x, y) == Pixel{}) continue;
      for (int near = 0; near < 9; ++near) {
        painter.image.at(x + near % 3, y + near / 3) = premultiplied(colour);
      }
    }
  }
  painter.stamp(image, 1, 1);
  return std::move(painter.image);
}

bool dither(int x, int y, float share) {
  constexpr std::array<std::uint8_t, 16> bayer{0, 8,  2, 10, 12, 4, 14, 6,
                                               3, 11, 1, 9,  15, 7, 13, 5};
  return share * 16 > bayer[(y & 3) * 4 + (x & 3)] + 0.5F;
}

Colour dithered(std::span<const Colour> colours, int x, int y, float share) {
  const float place = saturate(share) * static_cast<float>(colours.size() - 1);
  const int index = floored(place);
  return colours[index + static_cast<int>(dither(x, y, place - index))];
}

Painter::Edges Painter::edges_of(Rect area) const {
  return {first_from(area.corner.x, image.width), first_from(area.corner.y, image.height),
          first_from(area.end().x, image.width), first_from(area.end().y, image.height)};
}

void Painter::cover(int x, int y, Pixel pixel) {
  if (x < 0 || y < 0 || x >= image.width || y >= image.height) return;
  Pixel& below = image.at(x, y);
  for (const auto channel : {&Pixel::red, &Pixel::green, &Pixel::blue, &Pixel::alpha}) {
    below.*channel = std::min(255, pixel.*channel + times(below.*channel, 255 - pixel.alpha));
  }
}

void Painter::dot(int x, int y, Brush brush) {
  if (dither(x, y, brush.density)) cover(x, y, premultiplied(brush.colour));
}

void Painter::box(Rect area, Brush brush) {
  for_each_in(area, [&](int x, int y) { dot(x, y, brush); });
}

void Painter::line(Vec2 from, Vec2 to, Brush brush) {
  from = centre_of(floored(from.x), floored(from.y));
  to = centre_of(floored(to.x), floored(to.y));
  const int steps = floored(std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)));
  for (int step = 0; step <= steps; ++step) {
    const Vec2 at = mix(from, to, static_cast<float>(step) / std::max(1, steps));
    dot(floored(at.x), floored(at.y), brush);
  }
}

void Painter::capsule(Vec2 from, Vec2 to, float radius, Brush brush) {
  for_each_in(Bounds::around(std::array{from, to}).grown(radius + 1), [&](int x, int y) {
    const Vec2 at = centre_of(x, y);
    if (distance(at, nearest_on_segment(at, from, to)) <= radius) dot(x, y, brush);
  });
}

void Painter::ring(Vec2 centre, float radius, float thickness, Brush brush) {
  for_each_in(Rect{centre, {}}.grown(radius + 1), [&](int x, int y) {
    const float away = distance(centre_of(x, y), centre);
    if (away <= radius && away > radius - thickness) dot(x, y, brush);
  });
}

void Painter::polygon(std::span<const Vec2> corners, Brush brush) {
  if (corners.empty()) return;
  const Edges edges = edges_of(Bounds::around(corners));
  std::vector<float> crossings;
  for (int y = edges.top; y < edges.bottom; ++y) {
    find_crossings(corners, y + 0.5F, crossings);
    for (std::size_t at = 1; at < crossings.size(); at += 2) {
      const int end = first_from(crossings[at], image.width);
      for (int x = first_from(crossings[at - 1], image.width); x < end; ++x) dot(x, y, brush);
    }
  }
}

void Painter::gradient(Rect area, std::span<const Colour> colours) {
  for_each_in(area, [&](int x, int y) {
    dot(x, y, dithered(colours, x, y, (y - area.corner.y) / std::max(1.0F, area.size.y - 1)));
  });
}

void Painter::stamp(const Image& other, int x, int y, Colour tint) {
  const Pixel by = premultiplied(tint);
  for (int row = 0; row < other.height; ++row) {
    for (int column = 0; column < other.width; ++column) {
      const Pixel pixel = other.at(column, row);
      cover(x + column, y + row,
            {times(pixel.red, by.red), times(pixel.green, by.green), times(pixel.blue, by.blue),
             times(pixel.alpha, by.alpha)});
    }
  }
}

}  // namespace afterglow
