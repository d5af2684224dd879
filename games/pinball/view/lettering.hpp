// The engine's pixel letters, each as wide as it needs: in three columns an N is an n and a V a U.
#pragma once

#include "afterglow/draw/draw_list.hpp"
#include "afterglow/draw/pixel_font.hpp"

namespace afterglow::pinball {

using Face = PixelFontOptions::Face;

int width_of(std::string_view text, Face face = Face::small);
/// As much of the start of a text as has room.
std::string_view fitted(std::string_view text, int width, Face face = Face::small);
/// In small white letters, with no room around them.
Image lettered(std::string_view text);

class Lettering {
 public:
  /// `rim` goes around each letter.
  Lettering(Atlas& atlas, Face face, Colour rim = black.faded(0));

  Face face() const { return face_; }
  /// From the top left corner of the first letter.
  void write(DrawList& draw, std::string_view text, Vec2 corner, Colour colour, int scale) const;
  void write_around(DrawList& draw, std::string_view text, Vec2 centre, Colour colour) const;

 private:
  Face face_;
  Font::Glyphs glyphs_{};
};

}  // namespace afterglow::pinball
