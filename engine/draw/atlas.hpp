// Everything that a game can draw, baked into one image before play.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "afterglow/draw/figure.hpp"
#include "afterglow/draw/image.hpp"

namespace afterglow {

/// A picture in the atlas. The default is a solid white unit square.
struct Sprite {
  std::int32_t index = 0;

  friend constexpr bool operator==(Sprite, Sprite) = default;
};

/// The cross-section of a glowing line, for lines of any length.
struct Pen {
  Sprite strip;
};

/// Where a sprite lies in the atlas. The texels around it repeat its edge, so a bilinear sample
/// anywhere inside it is clamped to it.
struct Region {
  int x = 0, y = 0, width = 0, height = 0;
  Rect bounds;         ///< The area that those texels cover, in units from the sprite's origin.
  bool light = false;  ///< No texel has alpha, so drawing it only ever adds.
  bool crisp = false;  ///< Pixel art: the nearest texel is taken, unfiltered.
};

/// How a game's picture is made. See docs/pixel-art.md.
enum class Art : std::uint8_t {
  smooth,  ///< At the screen's resolution, and filtered.
  pixels,  ///< At one pixel a unit, and enlarged by a whole number.
};

struct BakeOptions {
  float scale = 1;    ///< Device pixels to a unit.
  bool soft = false;  ///< Dimmer halos, for reduced motion.

  friend constexpr bool operator==(BakeOptions, BakeOptions) = default;
};

class Atlas {
 public:
  /// The side that every GL device supports. What would not fit is baked at a lower scale.
  static constexpr int largest_side = 4096;

  explicit Atlas(Art art = Art::smooth);

  /// A glowing figure, `size` units across (0: as drawn). Asking again for the same figure, look
  /// and size to half a unit gives the same sprite.
  Sprite glow(const Figure& figure, const Look& look = {}, float size = 0);
  Pen pen(const Look& look = {});
  /// A picture as it is, centred on the origin and `size` units large (0: one unit a pixel).
  /// In pixel art, one at a unit a pixel is never smoothed.
  Sprite picture(Image image, Vec2 size = {});
  /// A round patch of light that fades to nothing at `radius`.
  Sprite spot(float radius);

  /// Does nothing unless the options have changed or sprites were added.
  void bake(BakeOptions options);

  int sprite_count() const { return static_cast<int>(recipes_.size()); }
  /// Whether all its sprites can be baked, at some scale.
  bool fits() const;
  /// Forgets those that were added after there were so many, and are not yet baked.
  void keep_first(int sprites);

  Art art() const { return art_; }
  /// Counts the bakes. A back end uploads the image again when it changes.
  int version() const { return version_; }
  const Image& image() const { return image_; }
  std::span<const Region> regions() const { return regions_; }

 private:
  struct Recipe {
    enum class Kind : std::uint8_t { glow, pen, picture };

    Kind kind = Kind::glow;
    std::uint64_t key = 0;
    Figure figure;
    Look look;
    Image image;
    Vec2 size;
  };

  struct Layout {
    std::vector<Region> regions;
    int width = 0, height = 0;

    bool fits() const { return std::max(width, height) <= largest_side; }
  };

  Sprite add(Recipe recipe);
  Layout lay_out(float scale) const;
  void paint(const Recipe& recipe, Region& region, float scale, bool soft);

  Art art_;
  std::vector<Recipe> recipes_;
  std::vector<Region> regions_;
  Image image_;
  BakeOptions baked_;
  int version_ = 0;
};

}  // namespace afterglow
