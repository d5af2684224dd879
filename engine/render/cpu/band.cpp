#include "afterglow/render/cpu/band.hpp"

#include <bit>
#include <utility>

#include "afterglow/core/vector_targets.hpp"
#include "afterglow/render/cpu/stamps.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "afterglow/render/cpu/band.cpp"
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
  static constexpr int enough = 256;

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
  int found_[enough + Extents::group];
};

template <class Visit>
HWY_INLINE void for_each_in(const Band& band, const Batch& batch, int count, Visit visit) {
  Finder finder{band, batch, count};
  for (auto found = finder.next(); !found.empty(); found = finder.next()) {
    for (const int index : found) visit(index);
  }
}

void fill(const Band& band, Pixel colour) {
  const Pixels pixels = splat(std::bit_cast<std::uint32_t>(colour));
  const std::uint32_t* end = band.row(band.bottom);
  for (std::uint32_t* into = band.pixels; into < end; into += lanes) store(pixels, into);
}

void draw_quads(const Band& band, const Batch& batch, std::span<const Quad> quads) {
  for_each_in(band, batch, quads.size(), [&](int index) HWY_ATTR {
    const Quad& quad = quads[index];
    const Shape shape = shape_of(quad, batch.textures[quad.sprite.index], batch.projection.scale);
    HWY_NAMESPACE::draw_one(band, shape, batch.projection(quad.position));
  });
}

void draw_crowd(const Band& band, const Batch& batch, const Shape& model,
                std::span<const Vec2> points) {
  for_each_in(band, batch, points.size(), [&](int index) HWY_ATTR {
    HWY_NAMESPACE::draw_one(band, model, batch.projection(points[index]));
  });
}

HWY_NOINLINE void draw_row(const std::uint32_t* source, int count, std::uint32_t* into) {
  for (int x = 0; x < count; x += lanes) {
    blend<true>(hn::And(load(source + x), first_lanes(count - x)), into + x);
  }
}

template <bool covers>
HWY_NOINLINE void stamp_points(const Band band, const Batch& batch, const Stamps& stamps,
                               std::span<const Vec2> points) {
  constexpr int phases = Stamps::phases;
  // Keeps coordinates positive, so that truncating them rounds down.
  constexpr int margin = Stamps::most_pixels + 1;
  const int width = stamps.width;
  const int height = stamps.height;
  const std::ptrdiff_t stride = stamps.stride;
  // To the corner of the bounding box, in phases: rounded to the nearest, then up to a pixel.
  const Vec2 corner = batch.projection.offset + Vec2{stamps.shape.x.low, stamps.shape.y.low};
  const float bias = (margin + 0.5F) * phases - 0.5F;
  const Projection to_phases{batch.projection.scale * phases, corner * phases + Vec2{bias, bias}};
  const auto most_x = static_cast<float>((margin + band.width) * phases);

  for_each_in(band, batch, points.size(), [&](int index) HWY_ATTR {
    const Vec2 at = to_phases(points[index]);
    const bool nearby = at.x >= 0 && at.x < most_x && at.y >= 0 && at.y < farthest;  // NaN is not.
    if (!nearby) return;
    const int x = static_cast<int>(at.x);
    const int y = static_cast<int>(at.y);
    const int left = (x >> Stamps::phase_bits) - margin;
    const int top = (y >> Stamps::phase_bits) - margin;
    const int first_row = std::max(top, band.top);
    const int rows = std::min(top + height, band.bottom) - first_row;
    const std::uint32_t* from =
        stamps.at(~x & (phases - 1), ~y & (phases - 1)) + (first_row - top) * stride;
    std::uint32_t* into = band.row(first_row);
    if (left < 0 || left + width > band.width) [[unlikely]] {
      const int first = std::max(left, 0);
      for (int row = 0; row < rows; ++row, from += stride, into += band.stride) {
        draw_row(from + first - left, std::min(left + width, band.width) - first, into + first);
      }
      return;
    }
    for (int column = 0; column < width; column += widest_vector) {
      const std::uint32_t* source = from + column;
      std::uint32_t* target = into + left + column;
      for (int row = 0; row < rows; ++row, source += stride, target += band.stride) {
        for (int at = 0; at < widest_vector; at += lanes)
          blend<covers>(load(source + at), target + at);
      }
    }
  });
}

void stamp_crowd(const Band& band, const Batch& batch, const Stamps& stamps,
                 std::span<const Vec2> points) {
  if (stamps.shape.tint.alpha == 0) return stamp_points<false>(band, batch, stamps, points);
  stamp_points<true>(band, batch, stamps, points);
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

void draw_row(const std::uint32_t* source, int count, std::uint32_t* into) {
  HWY_DYNAMIC_DISPATCH(draw_row)(source, count, into);
}

void copy_out(const Band& band, std::uint8_t* into, std::ptrdiff_t pitch, bool swap_red_and_blue) {
  HWY_DYNAMIC_DISPATCH(copy_out)(band, into, pitch, swap_red_and_blue);
}

}  // namespace afterglow::raster
#endif
