// Frames for the back ends to draw, and ways to compare the pictures.
#pragma once

#include <string>
#include <vector>

#include "afterglow/draw/draw_list.hpp"

namespace afterglow {

/// Everything that a draw list can hold. Its sprites have no symmetry, so a wrong turn shows.
struct Gallery {
  static constexpr Vec2 size{240, 320};

  explicit Gallery(float scale = 1);

  void draw_sprites(float turn = 1);
  void draw_lines();
  void draw_boxes_and_text();
  void draw_crowds();
  void draw_layer(int score);
  /// Starts a frame and draws all of the above.
  void draw_all(float turn = 1, int score = 1250);
  /// Adds quads that are not finite, huge, flat or far away, none of which covers a pixel.
  void draw_nonsense();

  Atlas atlas;
  Sprite flag, hull, bullet, spot, tiles;
  Pen pen;
  Font font;
  DrawList list{atlas, size};
  Layer panel = list.add_layer({{10.3F, 270.6F}, {150, 40}});
};

struct Difference {
  int largest = 0;   ///< In any channel.
  double mean = 0;   ///< Of the largest in each pixel.
  int outliers = 0;  ///< Pixels that differ by more than the tolerance.
};

Difference difference(const Image& a, const Image& b, int tolerance = 0);

/// Leaves NAME.png in the test's working folder, for a person to look at.
void keep_picture(const std::string& name, const Image& image);

}  // namespace afterglow
