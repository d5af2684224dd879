#include "afterglow/render/cpu/band.hpp"

#include <bit>
#include <cstring>

// The loops need vectors of a known size, with at least four pixels.
#define HWY_DISABLED_TARGETS                                                                       \
  (HWY_SCALAR | HWY_ALL_SVE | HWY_RVV | HWY_AVX3_DL | HWY_AVX3_ZEN4 | HWY_AVX3_SPR | HWY_AVX10_2 | \
   HWY_SSSE3)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "afterglow/render/cpu/band.cpp"
#include <hwy/foreach_target.h>

#include "afterglow/render/cpu/sampling-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace afterglow::raster::HWY_NAMESPACE {
namespace {

template <bool covers>
HWY_INLINE void draw_patch(const Shape& shape, const Patch& patch) {
  switch (shape.sampling) {
    case Sampling::solid: return draw_solid<covers>(shape, patch);
    case Sampling::profile: return draw_profile<covers>(shape, patch);
    case Sampling::unscaled: return draw_unscaled<covers>(shape, patch);
    case Sampling::magnified: return draw_magnified<covers>(shape, patch);
    case Sampling::general: return draw_general<covers>(shape, patch);
  }
}

HWY_NOINLINE void draw_shape(const Band& band, const Shape& shape, Vec2 at) {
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

/// Calls `visit(index)`, in order, for those of a batch's `count` things that touch the band.
template <class Visit>
HWY_INLINE void for_each_in(const Band& band, const Batch& batch, int count, Visit visit) {
  const hn::RebindToSigned<WordTag> tag;
  const std::int16_t* tops = batch.extents.tops.data() + batch.first;
  const std::int16_t* bottoms = batch.extents.bottoms.data() + batch.first;
  for (int group = 0; group < count; group += Extents::group) {
    std::uint64_t found = 0;
    for (int at = 0; at < Extents::group; at += 2 * lanes) {
      const auto starts = hn::Lt(hn::LoadU(tag, tops + group + at), hn::Set(tag, band.bottom));
      const auto ends = hn::Gt(hn::LoadU(tag, bottoms + group + at), hn::Set(tag, band.top));
      found |= hn::BitsFromMask(tag, hn::And(starts, ends)) << at;
    }
    if (count - group < Extents::group) found &= (std::uint64_t{1} << (count - group)) - 1;
    for (; found != 0; found &= found - 1) visit(group + std::countr_zero(found));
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
    const auto shape = shape_of(quad, batch.textures[quad.sprite.index], batch.projection.scale);
    if (shape) draw_shape(band, *shape, batch.projection(quad.position));
  });
}

void draw_crowd(const Band& band, const Batch& batch, const Shape& model,
                std::span<const Vec2> points) {
  for_each_in(band, batch, points.size(), [&](int index) HWY_ATTR {
    draw_shape(band, model, batch.projection(points[index]));
  });
}

void draw_row(const std::uint32_t* source, int count, std::uint32_t* into) {
  for (int x = 0; x < count; x += lanes) {
    blend<true>(hn::And(load(source + x), first_lanes(count - x)), into + x);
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
HWY_EXPORT(draw_quads);
HWY_EXPORT(draw_crowd);
HWY_EXPORT(draw_row);
HWY_EXPORT(copy_out);

void fill(const Band& band, Pixel colour) { HWY_DYNAMIC_DISPATCH(fill)(band, colour); }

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
