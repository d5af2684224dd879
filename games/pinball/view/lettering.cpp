#include "games/pinball/view/lettering.hpp"

#include "afterglow/draw/paint.hpp"

namespace afterglow::pinball {
namespace {

struct WideLetter {
  char letter;
  std::string_view rows;
};

constexpr std::array<WideLetter, 5> wide_letters{{{'K', "#..#\n#.#.\n##..\n#.#.\n#..#"},
                                                  {'M', "#...#\n##.##\n#.#.#\n#...#\n#...#"},
                                                  {'N', "#..#\n##.#\n#.##\n#..#\n#..#"},
                                                  {'V', "#...#\n#...#\n.#.#.\n.#.#.\n..#.."},
                                                  {'W', "#...#\n#...#\n#.#.#\n#.#.#\n.#.#."}}};

/// Empty if the engine's own letter serves.
std::string_view wide_rows(char letter, Face face) {
  if (face != Face::small) return {};
  for (const WideLetter& wide : wide_letters) {
    if (Font::index_of(wide.letter) == Font::index_of(letter)) return wide.rows;
  }
  return {};
}

int height_of(Face face) { return face == Face::small ? 5 : 7; }

int width_of(char letter, Face face) {
  if (face != Face::small) return letter == ',' ? 3 : 6;
  const std::string_view rows = wide_rows(letter, face);
  return rows.empty() ? 3 : static_cast<int>(rows.find('\n'));
}

Image paint_letter(char letter, Face face) {
  const std::string_view rows = wide_rows(letter, face);
  if (!rows.empty()) return image_from_rows(rows, {{'#', white}});
  Painter painter{width_of(letter, face), height_of(face)};
  const int margin = letter == ',' && face != Face::small ? 2 : 1;
  painter.stamp(pixel_text({&letter, 1}, {.face = face}), -margin, -1);
  return std::move(painter.image);
}

}  // namespace

int width_of(std::string_view text, Face face) {
  int width = 0;
  for (const char letter : text) width += width_of(letter, face) + 1;
  return std::max(width - 1, 0);
}

std::string_view fitted(std::string_view text, int width, Face face) {
  std::size_t count = 0;
  while (count < text.size() && width_of(text.substr(0, count + 1), face) <= width) ++count;
  return text.substr(0, count);
}

Image lettered(std::string_view text) {
  Painter painter{std::max(width_of(text), 1), height_of(Face::small)};
  for (int x = 0; const char letter : text) {
    painter.stamp(paint_letter(letter, Face::small), x, 0);
    x += width_of(letter, Face::small) + 1;
  }
  return std::move(painter.image);
}

Lettering::Lettering(Atlas& atlas, Face face, Colour rim) : face_(face) {
  for (char letter = Font::first + 1; letter <= Font::last; ++letter) {
    glyphs_[Font::index_of(letter)] = atlas.picture(outlined(paint_letter(letter, face), rim));
  }
}

void Lettering::write(DrawList& draw, std::string_view text, Vec2 corner, Colour colour,
                      int scale) const {
  for (const char letter : text) {
    const Vec2 size{1.0F * width_of(letter, face_) * scale, 1.0F * height_of(face_) * scale};
    const Sprite glyph = glyphs_[Font::index_of(letter)];
    if (glyph != Sprite{}) {
      draw.sprite(glyph, corner + size / 2, {.scale = 1.0F * scale, .tint = colour});
    }
    corner.x += size.x + scale;
  }
}

void Lettering::write_around(DrawList& draw, std::string_view text, Vec2 centre,
                             Colour colour) const {
  const Vec2 corner = centre - Vec2{1.0F * width_of(text, face_), 1.0F * height_of(face_)} / 2;
  write(draw, text, {std::round(corner.x), std::round(corner.y)}, colour, 1);
}

}  // namespace afterglow::pinball
