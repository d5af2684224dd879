#include "afterglow/draw/atlas.hpp"

#include <numeric>
#include <utility>

#include "afterglow/core/ensure.hpp"
#include "afterglow/core/hash.hpp"
#include "afterglow/core/workers.hpp"
#include "afterglow/draw/glow.hpp"

namespace afterglow {
namespace {

constexpr int border = 1;
constexpr float soft_halo = 0.55F;
constexpr float least_scale = 0.25F;
constexpr int spot_texels = 64;
constexpr int texels_for_one_thread = 128 * 128;

int whole(float texels) { return static_cast<int>(std::lround(texels)); }

/// Copies a region's worth of `source`, from column `left` on, and repeats its edge all round.
void place(Image& atlas, Region& region, const Image& source, int left) {
  std::uint8_t any_alpha = 0;
  for (int y = -border; y < region.height + border; ++y) {
    const std::span from{&source.at(left, std::clamp(y, 0, region.height - 1)),
                         static_cast<std::size_t>(region.width)};
    Pixel* into = &atlas.at(region.x, region.y + y);
    std::ranges::copy(from, into);
    into[-1] = from.front();
    into[region.width] = from.back();
    for (const Pixel pixel : from) any_alpha |= pixel.alpha;
  }
  region.light = any_alpha == 0;
}

}  // namespace

Atlas::Atlas(Art art) : art_(art) { picture({1, 1, {premultiplied(white)}}); }

Sprite Atlas::add(Recipe recipe) {
  recipe.key = hash_of(recipe.kind, hash_of(recipe.size, hash_of(recipe.image)));
  recipe.key = hash_of(recipe.figure, hash_of(recipe.look, recipe.key));
  const auto same = std::ranges::find(recipes_, recipe.key, &Recipe::key);
  const Sprite sprite{static_cast<std::int32_t>(same - recipes_.begin())};
  if (same == recipes_.end()) recipes_.push_back(std::move(recipe));
  return sprite;
}

Sprite Atlas::glow(const Figure& figure, const Look& look, float size) {
  Recipe recipe{.figure = figure, .look = look};
  recipe.figure.size = std::max(0.5F, std::round(2 * (size > 0 ? size : float{figure.size})) / 2);
  for (Stroke& stroke : recipe.figure.strokes) {
    for (Vec2& point : stroke.points) point *= recipe.figure.size / figure.size;
  }
  return add(std::move(recipe));
}

Pen Atlas::pen(const Look& look) {
  // Long enough that the halo at its middle does not feel the ends.
  const float half = 12 * look.spread;
  const Figure line{.strokes = {{.points = {{-half, 0}, {half, 0}}}}};
  return {add({.kind = Recipe::Kind::pen, .figure = line, .look = look})};
}

Sprite Atlas::picture(Image image, Vec2 size) {
  ensure(image.width > 0 && image.height > 0, "a picture has pixels");
  if (size == Vec2{}) size = {static_cast<float>(image.width), static_cast<float>(image.height)};
  return add({.kind = Recipe::Kind::picture, .image = std::move(image), .size = size});
}

Sprite Atlas::spot(float radius) {
  Image image = Image::blank(spot_texels, spot_texels);
  for (int y = 0; y < spot_texels; ++y) {
    for (int x = 0; x < spot_texels; ++x) {
      const Vec2 offset = Vec2{x + 0.5F, y + 0.5F} * (2.0F / spot_texels) - Vec2{1, 1};
      const std::uint8_t level =
          channel_byte(square(1 - ease(std::sqrt(length(offset)) * 1.4F - 0.4F)));
      image.at(x, y) = {level, level, level, 0};
    }
  }
  return picture(std::move(image), Vec2{radius, radius} * 2);
}

Atlas::Layout Atlas::lay_out(float scale) const {
  std::vector<Region> regions(recipes_.size());
  float area = 0;
  int width = 0;
  for (std::size_t index = 0; index < recipes_.size(); ++index) {
    const Recipe& recipe = recipes_[index];
    Region& region = regions[index];
    if (recipe.kind == Recipe::Kind::picture) {
      region = {0, 0, recipe.image.width, recipe.image.height, {recipe.size / -2, recipe.size}};
      region.crisp =
          art_ == Art::pixels && recipe.size.x == region.width && recipe.size.y == region.height;
    } else {
      const Rect bounds = glow_bounds(recipe.figure, recipe.look, scale);
      region = {0, 0, whole(bounds.size.x * scale), whole(bounds.size.y * scale), bounds};
    }
    if (recipe.kind == Recipe::Kind::pen) {
      region.width = 1;
      region.bounds = {{-0.5F, region.bounds.corner.y}, {1, region.bounds.size.y}};
    }
    area += (region.width + 2.0F * border) * (region.height + 2.0F * border);
    width = std::max(width, region.width + 2 * border);
  }
  width = std::max(width, std::min(largest_side, whole(std::sqrt(area) * 1.2F)));

  // Shelves, tallest first.
  std::vector<int> order(regions.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int index) { return std::pair{-regions[index].height, index}; });
  int x = width;
  int top = 0;
  int bottom = 0;
  for (const int index : order) {
    Region& region = regions[index];
    if (x + region.width + 2 * border > width) {
      x = 0;
      top = std::exchange(bottom, bottom + region.height + 2 * border);
    }
    region.x = x + border;
    region.y = top + border;
    x += region.width + 2 * border;
  }
  return {std::move(regions), width, bottom};
}

bool Atlas::fits() const { return lay_out(least_scale).fits(); }

void Atlas::keep_first(int sprites) { recipes_.resize(sprites); }

void Atlas::paint(const Recipe& recipe, Region& region, float scale, bool soft) {
  if (recipe.kind == Recipe::Kind::picture) return place(image_, region, recipe.image, 0);
  Look look = recipe.look;
  if (soft) look.halo = look.halo * soft_halo;
  const Image painted = paint_glow(recipe.figure, look, scale);
  place(image_, region, painted, (painted.width - region.width) / 2);
}

void Atlas::bake(BakeOptions options) {
  if (options == baked_ && regions_.size() == recipes_.size()) return;
  baked_ = options;
  ++version_;
  image_ = {};  // Free the old set first: a phone may not have room for both.

  float scale = std::clamp(options.scale, least_scale, 16.0F);
  Layout layout = lay_out(scale);
  while (!layout.fits()) {
    ensure(scale > least_scale, "the pictures fit in an atlas of 4096 by 4096");
    scale = std::max(0.9F * scale, least_scale);
    layout = lay_out(scale);
  }
  regions_ = std::move(layout.regions);
  image_ = Image::blank(layout.width, layout.height);
  const bool worth_threads = layout.width * layout.height > texels_for_one_thread;
  Workers{worth_threads ? 0 : 1}.run(static_cast<int>(recipes_.size()),
                                     [&](int index, int /*thread*/) {
                                       paint(recipes_[index], regions_[index], scale, options.soft);
                                     });
}

}  // namespace afterglow
