// Pixel art made while loading, for `Atlas::picture`. Nothing here is smoothed: a shape takes the
// pixels whose centres are inside it, and what falls outside the image is left out.
#pragma once

#include <initializer_list>
#include <span>
#include <string_view>

#include "afterglow/draw/image.hpp"

namespace afterglow {

/// What a letter stands for in rows of text.
struct Ink {
  char letter = ' ';
  Colour colour;
};

/// One letter a pixel and one line a row. Letters with no ink are clear; the spaces around a row
/// and empty lines are ignored, so a raw string may be indented.
Image image_from_rows(std::string_view rows, std::span<const Ink> palette);
inline Image image_from_rows(std::string_view rows, std::initializer_list<Ink> palette) {
  return image_from_rows(rows, std::span{palette});
}

/// A pixel larger on every side, with `colour` around all that is not clear.
Image outlined(const Image& image, Colour colour);

/// True for `share` of all pixels, spread evenly in a 4 by 4 pattern.
bool dither(int x, int y, float share);
/// The colour `share` of the way along `colours`, dithered between the nearest two.
Colour dithered(std::span<const Colour> colours, int x, int y, float share);

/// A colour that is laid over `density` of the pixels.
struct Brush {
  constexpr Brush(Colour colour, float density = 1) : colour(colour), density(density) {}

  Colour colour;
  float density;
};

class Painter {
 public:
  /// Begins clear.
  Painter(int width, int height) : image(Image::blank(width, height)) {}

  void dot(int x, int y, Brush brush);
  void box(Rect area, Brush brush);
  /// One pixel thick, with both ends.
  void line(Vec2 from, Vec2 to, Brush brush);
  /// All within `radius` of a segment.
  void capsule(Vec2 from, Vec2 to, float radius, Brush brush);
  void disc(Vec2 centre, float radius, Brush brush) { capsule(centre, centre, radius, brush); }
  /// The outer `thickness` of a disc.
  void ring(Vec2 centre, float radius, float thickness, Brush brush);
  /// Filled by the even-odd rule.
  void polygon(std::span<const Vec2> corners, Brush brush);
  /// From the top of the area to its bottom, dithered.
  void gradient(Rect area, std::span<const Colour> colours);
  /// Lays another image over this one, with its top left pixel at (x, y).
  void stamp(const Image& other, int x, int y, Colour tint = white);

  /// Calls `paint(x, y)` for each pixel of the area that is in the image.
  template <class Paint>
  void for_each_in(Rect area, Paint paint) const {
    const auto [left, top, right, bottom] = edges_of(area);
    for (int y = top; y < bottom; ++y) {
      for (int x = left; x < right; ++x) paint(x, y);
    }
  }

  Image image;

 private:
  struct Edges {
    int left, top, right, bottom;
  };

  Edges edges_of(Rect area) const;
  void cover(int x, int y, Pixel pixel);
};

}  // namespace afterglow
