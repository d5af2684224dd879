#include "afterglow/render/cpu/band.hpp"

#include <bit>
#include <utility>

#include "afterglow/core/counting_sort.hpp"
#include "afterglow/core/vector_targets.hpp"
#include "afterglow/render/cpu/stamps.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "afterglow/render/cpu/band.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>

#include "afterglow/render/cpu/nearest-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace afterglow::raster::HWY_NAMESPACE {
namespace {

template <bool covers>
HWY_INLINE void draw_patch(const Shape& shape, const Patch& patch) {
  switch (shape.sampling) {
    case Sampling::none: return;
    case Sampling::solid: return draw_solid<covers>(shape, patch);
    case Sampling::copied: return draw_copied<covers>(shape, patch);
    case Sampling::nearest: return draw_nearest<covers>(shape, patch);
    case Sampling::profile: return draw_profile<covers>(shape, patch);
    case Sampling::unscaled: return draw_unscaled<covers>(shape, patch);
    case Sampling::magnified: return draw_magnified<covers>(shape, patch);
    case Sampling::general: return draw_general<covers>(shape, patch);
  }
}

HWY_NOINLINE void draw_one(const Band& band, const Shape& shape, Vec2 at) {
  const int left = first_pixel(at.x + shape.x.low, 0, band.width);
  const int right = first_pixel(at.x + shape.x.high, 0, band.width);
  const int top = first_pixel(at.y + shape.y.low, band.top, band.bottom);
  const int bottom = first_pixel(at.y + shape.y.high, band.top, band.bottom);
  if (left >= right || top >= bottom) return;
  const Patch patch{band.row(top) + left, band.stride, right - left, bottom - top,
                    Vec2{left + 0.5F, top + 0.5F} - at};
  if (shape.tint.alpha == 0) return draw_patch<false>(shape, patch);
  draw_patch<true>(shape, patch);
}

/// Finds, in order and some hundreds at a time, those of a batch's things that touch a band.
class Finder {
 public:
  static constexpr int enough = 960;
  static constexpr int most = enough + Extents::group;

  Finder(const Band& band, const Batch& batch, int count)
      : band_(band),
        tops_(batch.extents.tops.data() + batch.first),
        bottoms_(batch.extents.bottoms.data() + batch.first),
        count_(count) {}

  /// Empty when there are no more.
  HWY_NOINLINE std::span<const int> next() {
    int* into = found_;
    int group = group_;
    for (; group < count_ && into < found_ + enough; group += Extents::group) {
      std::uint64_t bits = touching(group);
      int* const end = into + std::popcount(bits);
      // Four at a time, needed or not, spares most of the branches that cannot be predicted.
      do {
        for (int step = 0; step < 4; ++step, bits &= bits - 1) {
          *into++ = group + std::countr_zero(bits);
        }
      } while (into < end);
      into = end;
    }
    group_ = group;
    return {found_, into};
  }

 private:
  HWY_INLINE std::uint64_t touching(int group) const {
    const hn::RebindToSigned<WordTag> tag;
    std::uint64_t bits = 0;
    for (int at = 0; at < Extents::group; at += 2 * lanes) {
      const auto starts = hn::Lt(hn::LoadU(tag, tops_ + group + at), hn::Set(tag, band_.bottom));
      const auto ends = hn::Gt(hn::LoadU(tag, bottoms_ + group + at), hn::Set(tag, band_.top));
      bits |= hn::BitsFromMask(tag, hn::And(starts, ends)) << at;
    }
    const int left = count_ - group;
    return left < Extents::group ? bits & ((std::uint64_t{1} << left) - 1) : bits;
  }

  const Band band_;
  const std::int16_t* tops_;
  const std::int16_t* bottoms_;
  int count_;
  int group_ = 0;
  int found_[most + 4];
};

template <class Thing, class Visit>
HWY_INLINE void for_each_in(const Band& band, const Batch& batch, std::span<const Thing> things,
                            Visit visit) {
  constexpr std::size_t ahead = 4;
  Finder finder{band, batch, static_cast<int>(things.size())};
  for (auto found = finder.next(); !found.empty(); found = finder.next()) {
    for (std::size_t at = 0; at < found.size(); ++at) {
      hwy::Prefetch(&things[found[std::min(at + ahead, found.size() - 1)]]);
      visit(things[found[at]]);
    }
  }
}

void fill(const Band& band, Pixel colour) {
  const Pixels pixels = splat(std::bit_cast<std::uint32_t>(colour));
  const std::uint32_t* end = band.row(band.bottom);
  for (std::uint32_t* into = band.pixels; into < end; into += lanes) store(pixels, into);
}

void draw_quads(const Band& band, const Batch& batch, std::span<const Quad> quads) {
  for_each_in(band, batch, quads, [&](const Quad& quad) HWY_ATTR {
    const Shape shape = shape_of(quad, batch.textures[quad.sprite.index], batch.projection.scale);
    HWY_NAMESPACE::draw_one(band, shape, batch.projection(quad.position));
  });
}

void draw_crowd(const Band& band, const Batch& batch, const Shape& model,
                std::span<const Vec2> points) {
  for_each_in(band, batch, points, [&](Vec2 point) HWY_ATTR {
    HWY_NAMESPACE::draw_one(band, model, batch.projection(point));
  });
}

template <bool covers>
HWY_INLINE void blend_row(const std::uint32_t* source, int count, std::uint32_t* into) {
  int x = 0;
  for (; x + lanes <= count; x += lanes) blend<covers>(load(source + x), into + x);
  if (x < count) blend<covers>(hn::And(load(source + x), first_lanes(count - x)), into + x);
}

HWY_NOINLINE void draw_row(const std::uint32_t* source, int count, std::uint32_t* into,
                           bool covers) {
  covers ? blend_row<true>(source, count, into) : blend_row<false>(source, count, into);
}

/// The corner of a stamp's bounding box, in phases.
struct Place {
  /// In pixels. It keeps both numbers positive, so that truncating them rounds down.
  static constexpr int margin = Stamps::most_pixels + 1;

  int x, y;
};

/// Of the points that were `found`, leaving out those that are far away or NaN.
HWY_INLINE std::span<Place> find_places(const Band& band, const Batch& batch, const Shape& model,
                                        std::span<const Vec2> points, std::span<const int> found,
                                        Place* into) {
  constexpr int phases = Stamps::phases;
  // Rounded to the nearest phase, then up to a pixel.
  const Vec2 corner = batch.projection.offset + Vec2{model.x.low, model.y.low};
  const float bias = (Place::margin + 0.5F) * phases - 0.5F;
  const Projection to_phases{batch.projection.scale * phases, corner * phases + Vec2{bias, bias}};
  const auto most_x = static_cast<float>((Place::margin + band.width) * phases);
  Place* end = into;
  for (const int index : found) {
    const Vec2 at = to_phases(points[index]);
    const bool nearby = at.x >= 0 && at.x < most_x && at.y >= 0 && at.y < farthest;
    if (nearby) *end++ = {static_cast<int>(at.x), static_cast<int>(at.y)};
  }
  return {into, end};
}

/// Sorts into upright strips of the band, each of which fits in the fastest cache.
HWY_INLINE std::span<Place> sort_by_strip(std::span<const Place> places, Place* into) {
  constexpr int strips = 64;
  const auto for_each = [places](auto visit) {
    for (const Place place : places)
      visit(place.x >> (Stamps::phase_bits + 5) & (strips - 1), place);
  };
  int starts[strips + 2];
  counting_sort(starts, for_each, [into](int slot, Place place) { into[slot] = place; });
  return {into, places.size()};
}

template <bool covers>
HWY_NOINLINE void stamp_places(const Band band, const Stamps& stamps,
                               std::span<const Place> places) {
  constexpr int last_phase = Stamps::phases - 1;
  const int width = stamps.width;
  const int height = stamps.height;
  const std::ptrdiff_t stride = stamps.stride;
  for (const auto [x, y] : places) {
    const int left = (x >> Stamps::phase_bits) - Place::margin;
    const int top = (y >> Stamps::phase_bits) - Place::margin;
    const int first_row = std::max(top, band.top);
    const int rows = std::min(top + height, band.bottom) - first_row;
    const std::uint32_t* from =
        stamps.at(~x & last_phase, ~y & last_phase) + (first_row - top) * stride;
    std::uint32_t* into = band.row(first_row);
    if (left < 0 || left + width > band.width) [[unlikely]] {
      const int first = std::max(left, 0);
      for (int row = 0; row < rows; ++row, from += stride, into += band.stride) {
        draw_row(from + first - left, std::min(left + width, band.width) - first, into + first,
                 covers);
      }
      continue;
    }
    for (int column = 0; column < width; column += widest_vector) {
      const std::uint32_t* source = from + column;
      std::uint32_t* target = into + left + column;
      for (int row = 0; row < rows; ++row, source += stride, target += band.stride) {
        for (int at = 0; at < widest_vector; at += lanes) {
          blend<covers>(load(source + at), target + at);
        }
      }
    }
  }
}

void stamp_crowd(const Band& band, const Batch& batch, const Stamps& stamps,
                 std::span<const Vec2> points) {
  Finder finder{band, batch, static_cast<int>(points.size())};
  for (auto found = finder.next(); !found.empty(); found = finder.next()) {
    Place unsorted[Finder::most], sorted[Finder::most];
    const std::span places = find_places(band, batch, stamps.shape, points, found, unsorted);
    // Light adds up to the same in any order.
    if (stamps.shape.tint.alpha == 0) {
      stamp_places<false>(band, stamps, sort_by_strip(places, sorted));
    } else {
      stamp_places<true>(band, stamps, places);
    }
  }
}

void copy_out(const Band& band, std::uint8_t* into, std::ptrdiff_t pitch, bool swap_red_and_blue) {
  const ByteTag bytes;
  const auto finished = [&](const std::uint32_t* from) HWY_ATTR {
    Pixels pixels = hn::Or(load(from), splat(0xFF000000));
    if (swap_red_and_blue) {
      pixels = hn::BitwiseIfThenElse(splat(0x00FF00FF), hn::RotateRight<16>(pixels), pixels);
    }
    return hn::BitCast(bytes, pixels);
  };
  const int width = band.width;
  for (int y = band.top; y < band.bottom; ++y, into += pitch) {
    const std::uint32_t* from = band.row(y);
    int x = 0;
    for (; x + lanes <= width; x += lanes) hn::StoreU(finished(from + x), bytes, into + 4 * x);
    if (x < width) hn::StoreN(finished(from + x), bytes, into + 4 * x, 4 * (width - x));
  }
}

}  // namespace
}  // namespace afterglow::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace afterglow::raster {

HWY_EXPORT(fill);
HWY_EXPORT(enlarge);
HWY_EXPORT(draw_one);
HWY_EXPORT(stamp_crowd);
HWY_EXPORT(draw_quads);
HWY_EXPORT(draw_crowd);
HWY_EXPORT(draw_row);
HWY_EXPORT(copy_out);

void fill(const Band& band, Pixel colour) { HWY_DYNAMIC_DISPATCH(fill)(band, colour); }

void enlarge(const Band& band, const Image& picture, int frame_height) {
  HWY_DYNAMIC_DISPATCH(enlarge)(band, picture, frame_height);
}

void draw_one(const Band& band, const Shape& shape, Vec2 at) {
  HWY_DYNAMIC_DISPATCH(draw_one)(band, shape, at);
}

void stamp_crowd(const Band& band, const Batch& batch, const Stamps& stamps,
                 std::span<const Vec2> points) {
  HWY_DYNAMIC_DISPATCH(stamp_crowd)(band, batch, stamps, points);
}

void draw_quads(const Band& band, const Batch& batch, std::span<const Quad> quads) {
  HWY_DYNAMIC_DISPATCH(draw_quads)(band, batch, quads);
}

void draw_crowd(const Band& band, const Batch& batch, const Shape& model,
                std::span<const Vec2> points) {
  HWY_DYNAMIC_DISPATCH(draw_crowd)(band, batch, model, points);
}

void draw_row(const std::uint32_t* source, int count, std::uint32_t* into, bool covers) {
  HWY_DYNAMIC_DISPATCH(draw_row)(source, count, into, covers);
}

void copy_out(const Band& band, std::uint8_t* into, std::ptrdiff_t pitch, bool swap_red_and_blue) {
  HWY_DYNAMIC_DISPATCH(copy_out)(band, into, pitch, swap_red_and_blue);
}

}  // namespace afterglow::raster
#endif
