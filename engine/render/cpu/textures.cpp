#include "afterglow/render/cpu/textures.hpp"

#include <bit>
#include <cstring>

namespace afterglow::raster {
namespace {

std::array<Interval, 4> hull_of(const Image& atlas, const Region& region) {
  constexpr float beyond = 2 * Atlas::largest_side;
  std::array<Interval, 4> hull;
  hull.fill({beyond, -beyond});
  const auto include = [&](float u, float v) {
    // A texel reaches samples up to one texel from its centre, along each axis.
    const std::array centres{u, v, u + v, u - v};
    for (int side = 0; side < 4; ++side) {
      const float reach = side < 2 ? 1 : 2;
      hull[side] = {std::min(hull[side].low, centres[side] - reach),
                    std::max(hull[side].high, centres[side] + reach)};
    }
  };
  for (int y = 0; y < region.height; ++y) {
    const Pixel* row = &atlas.at(region.x, region.y + y);
    int first = 0;
    int last = region.width - 1;
    while (first <= last && row[first] == Pixel{}) ++first;
    while (first <= last && row[last] == Pixel{}) --last;
    if (first > last) continue;
    include(first + 0.5F, y + 0.5F);
    include(last + 0.5F, y + 0.5F);
  }
  hull[0] = {std::max(hull[0].low, 0.0F), std::min<float>(hull[0].high, region.width)};
  hull[1] = {std::max(hull[1].low, 0.0F), std::min<float>(hull[1].high, region.height)};
  return hull;
}

std::vector<std::uint32_t> profile_of(const Image& atlas, const Region& region) {
  constexpr int steps = 1 << profile_bits;
  std::vector<std::uint32_t> profile((region.height + 1) * steps);
  for (int index = 0; index < std::ssize(profile); ++index) {
    const Pixel above = atlas.at(region.x, region.y - 1 + index / steps);
    const Pixel below = atlas.at(region.x, region.y + index / steps);
    const int share = index % steps;
    const auto mixed = [&](std::uint8_t Pixel::* channel) {
      return static_cast<std::uint8_t>(
          (above.*channel * (steps - share) + below.*channel * share + steps / 2) / steps);
    };
    profile[index] = std::bit_cast<std::uint32_t>(
        Pixel{mixed(&Pixel::red), mixed(&Pixel::green), mixed(&Pixel::blue), mixed(&Pixel::alpha)});
  }
  return profile;
}

std::vector<std::uint32_t> pairs_of(const Image& atlas, const Region& region) {
  const int stride = region.width + 2;
  std::vector<std::uint32_t> pairs(2 * (stride * (region.height + 1) + widest_vector + 1));
  std::uint32_t* into = pairs.data();
  for (int y = -1; y < region.height; ++y) {
    const Pixel* above = &atlas.at(region.x - 1, region.y + y);
    const Pixel* below = above + atlas.width;
    for (int x = 0; x < stride; ++x) {
      *into++ = std::bit_cast<std::uint32_t>(above[x]);
      *into++ = std::bit_cast<std::uint32_t>(below[x]);
    }
  }
  return pairs;
}

std::vector<std::uint32_t> rows_of(const Image& atlas, const Region& region) {
  const int stride = region.width + 2;
  std::vector<std::uint32_t> rows(stride * (region.height + 2) + widest_vector);
  for (int y = 0; y < region.height + 2; ++y) {
    std::memcpy(&rows[y * stride], &atlas.at(region.x - 1, region.y - 1 + y),
                stride * sizeof(Pixel));
  }
  return rows;
}

}  // namespace

Texture make_texture(const Image& atlas, const Region& region) {
  if (region.width <= 0 || region.height <= 0) return {};
  const auto [corner, size] = region.bounds;
  return {.width = region.width,
          .height = region.height,
          .texels = region.crisp        ? rows_of(atlas, region)
                    : region.width == 1 ? profile_of(atlas, region)
                                        : pairs_of(atlas, region),
          .origin = {-corner.x / size.x * region.width, -corner.y / size.y * region.height},
          .texel_size = {size.x / region.width, size.y / region.height},
          .hull = hull_of(atlas, region),
          .crisp = region.crisp};
}

}  // namespace afterglow::raster
