// One frame, as a list of textured quads. Filling it never allocates.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "afterglow/core/hash.hpp"
#include "afterglow/draw/commands.hpp"
#include "afterglow/draw/font.hpp"

namespace afterglow {

class Trails;

enum class Blend : std::uint8_t {
  normal,  ///< As baked: glow adds light, and fills, rims and pictures cover what is behind.
  add,     ///< All of it adds light.
};

struct Style {
  float rotation = 0;
  float scale = 1;
  Vec2 stretch{1, 1};  ///< Along the sprite's own axes; negative mirrors it.
  Colour tint = white;
  Blend blend = Blend::normal;
};

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  Align align = Align::left;
  Colour tint = white;
  float scale = 1;
  float spacing = 1;  ///< Times the usual distance between letters.
};

/// A point is drawn at `point * zoom + offset`.
struct Camera {
  Vec2 offset;
  float zoom = 1;
};

/// A part of the picture that is kept, and drawn anew only when what it shows has changed.
struct Layer {
  std::int32_t index = -1;
};

/// What does not fit is dropped and counted.
struct DrawLimits {
  int quads = 16'384;
  int crowd_points = 16'384;
};

class DrawList {
 public:
  /// `size` is that of the whole picture, in units.
  DrawList(const Atlas& atlas, Vec2 size, DrawLimits limits = {});

  /// Makes a layer. Like adding a sprite, this is for loading time.
  Layer add_layer(Rect area, int most_quads = 512);
  /// Forgets those that were made after there were so many, and have never been shown.
  void keep_first_layers(std::size_t count);

  /// Starts a frame.
  void clear(Colour background = black);
  /// Applies to all that follows, until `clear`. Layers follow its offset alone.
  void set_camera(Camera camera);
  Camera camera() const { return camera_; }
  /// In pixel art, what follows is drawn over the enlarged picture, at the screen's resolution.
  void begin_overlay();

  /// One sprite, with its origin at `at`.
  void sprite(Sprite sprite, Vec2 at, const Style& style = {});
  /// The same sprite at many places: the fast way to draw a pool.
  void sprites(Sprite sprite, std::span<const Vec2> places, const Style& style = {});
  /// A glowing line. `thickness` scales the pen.
  void line(Pen pen, Vec2 from, Vec2 to, Colour tint = white, float thickness = 1);
  /// A figure as lines, for one that is too large to bake.
  void outline(Pen pen, const Figure& figure, Vec2 at, const Style& style = {});
  /// A solid rectangle.
  void box(Rect area, Colour colour, Blend blend = Blend::normal);
  /// One line of text; `at.y` is the middle of the letters.
  void text(const Font& font, std::string_view text, Vec2 at, const TextStyle& style = {});

  /// Adds the light of trails, which outlive the frame. Once a frame; the camera does not apply.
  void trails(const Trails& trails);

  /// Shows a layer, calling `paint()` first if `shown`, any plain data, differs from last time.
  template <class Shown, class Paint>
  void layer(Layer layer, const Shown& shown, Paint paint) {
    if (open_layer(layer, hash_of(shown))) paint();
    close_layer(layer);
  }

  /// Without caching, layers are painted straight into every frame: for tests and measurements.
  void set_caching(bool caching) { caching_ = caching; }

  // For back ends.
  const Atlas& atlas() const { return atlas_; }
  Vec2 size() const { return size_; }
  DrawLimits limits() const { return limits_; }
  Pixel background() const { return background_; }
  std::span<const Command> commands() const { return commands_; }
  bool pixel_art() const { return atlas_.art() == Art::pixels; }
  /// The commands that are drawn at one pixel a unit, and the rest.
  std::span<const Command> coarse_commands() const { return commands().first(coarse_count()); }
  std::span<const Command> fine_commands() const { return commands().subspan(coarse_count()); }
  std::span<const Quad> quads() const { return quads_; }
  std::span<const Vec2> points() const { return points_; }
  std::span<const LayerContents> layers() const { return layers_; }
  const Trails* shown_trails() const { return trails_; }
  /// How many things have not fitted since the list was made.
  int dropped() const { return dropped_; }

 private:
  Quad styled(Sprite sprite, Vec2 at, const Style& style) const;
  Quad placed(Sprite sprite, Vec2 at, Vec2 across, Vec2 down, Colour tint, Blend blend) const;
  void snap(Quad& quad) const;
  std::size_t coarse_count() const { return coarse_ ? commands_.size() : overlay_start_; }
  void push(const Quad& quad);
  bool push(const Command& command);
  bool open_layer(Layer layer, std::uint64_t key);
  void close_layer(Layer layer);

  const Atlas& atlas_;
  Vec2 size_;
  DrawLimits limits_;
  Pixel background_;
  Camera camera_;
  std::vector<Command> commands_;
  std::vector<Quad> quads_;
  std::vector<Vec2> points_;
  std::vector<LayerContents> layers_;
  LayerContents* painting_ = nullptr;
  const Trails* trails_ = nullptr;
  bool caching_ = true;
  bool coarse_ = false;  ///< It is pixel art, and the overlay has not begun.
  std::size_t overlay_start_ = 0;
  int dropped_ = 0;
};

}  // namespace afterglow
