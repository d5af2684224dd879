// A stroke font of capitals, digits and signs, in the style of the figures.
#pragma once

#include <array>
#include <string_view>

#include "afterglow/draw/atlas.hpp"

namespace afterglow {

struct FontOptions {
  float size = 10;  ///< The height of a capital, in units.
  Look look{.width = 1.1F, .halo = 0.6F, .spread = 0.5F};
  /// The letters to bake, where a large font needs only a few. Empty means all.
  std::string_view only;
};

/// Every letter is as wide as the next, so numbers do not jiggle as they count. Small letters are
/// drawn as capitals, and letters that the font lacks as gaps.
class Font {
 public:
  static constexpr char first = ' ';
  static constexpr char last = '_';
  using Glyphs = std::array<Sprite, last - first + 1>;

  /// A letter's place in `Glyphs`; that of the space if there is none.
  static int index_of(char letter);

  Font() = default;
  Font(Atlas& atlas, const FontOptions& options);
  /// Of any sprites. A default one is a gap.
  Font(const Glyphs& glyphs, float size, float advance)
      : glyphs_(glyphs), size_(size), advance_(advance) {}

  float size() const { return size_; }
  /// From one letter to the next.
  float advance() const { return advance_; }
  float width(std::string_view text) const;
  /// Null for a gap.
  const Sprite* glyph(char letter) const;

 private:
  Glyphs glyphs_{};
  float size_ = 0;
  float advance_ = 0;
};

}  // namespace afterglow
