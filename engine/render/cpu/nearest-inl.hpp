// The loops for pixel art, which is never filtered. Highway includes this file once for each
// target.
#if defined(AFTERGLOW_RASTER_NEAREST) == defined(HWY_TARGET_TOGGLE)
#ifdef AFTERGLOW_RASTER_NEAREST
#undef AFTERGLOW_RASTER_NEAREST
#else
#define AFTERGLOW_RASTER_NEAREST
#endif

#include "afterglow/render/cpu/sampling-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace afterglow::raster::HWY_NAMESPACE {

/// Added to a `Ramp`'s coordinate, it makes truncation give the nearest texel.
inline constexpr std::uint32_t half_texel = 1 << 15;

HWY_INLINE Pixels pick(const std::uint32_t* from, Pixels index) {
  return hn::GatherIndex(PixelTag{}, from, hn::BitCast(hn::RebindToSigned<PixelTag>{}, index));
}

template <bool covers>
HWY_NOINLINE void draw_nearest(const Shape& shape, const Patch& patch) {
  const Texture& texture = *shape.texture;
  const std::uint32_t* texels = texture.texels.data();
  const Pixels stride = splat(texture.stride());
  const Pixels last = splat(texture.texels.size() - 1);
  const Colours tint = weights_of(shape.tint);
  draw_spans<covers>(shape, patch, [=](Pixels u, Pixels v) HWY_ATTR {
    const Pixels column = hn::ShiftRight<16>(hn::Add(u, splat(half_texel)));
    const Pixels row = hn::ShiftRight<16>(hn::Add(v, splat(half_texel)));
    const Pixels index = hn::Min(hn::Add(hn::Mul(row, stride), column), last);
    return packed(times(unpacked(pick(texels, index)), tint));
  });
}

template <bool covers>
HWY_NOINLINE void draw_copied(const Shape& shape, const Patch patch) {
  const Texture& texture = *shape.texture;
  const Vec2 texel = shape.texel + patch.start;
  const int u = std::clamp(static_cast<int>(texel.x + 1), 0, texture.width + 2 - patch.width);
  const int v = std::clamp(static_cast<int>(texel.y + 1), 0, texture.height + 2 - patch.height);
  const Colours tint = weights_of(shape.tint);
  for (int y = 0; y < patch.height; ++y) {
    const std::uint32_t* from = &texture.texels[(v + y) * texture.stride() + u];
    for (int x = 0; x < patch.width; x += lanes) {
      const Pixels tinted = packed(times(unpacked(load(from + x)), tint));
      blend<covers>(hn::And(tinted, first_lanes(patch.width - x)),
                    patch.pixels + y * patch.stride + x);
    }
  }
}

HWY_NOINLINE void enlarge(const Band& band, const Image& picture, int frame_height) {
  const auto* pixels = reinterpret_cast<const std::uint32_t*>(picture.pixels.data());
  const hn::Rebind<float, PixelTag> real;
  const hn::RebindToSigned<PixelTag> whole;
  const auto step = hn::Set(real, static_cast<float>(picture.width) / band.width);
  const Pixels last = splat(picture.width - 1);
  int previous = -1;
  for (int y = band.top; y < band.bottom; ++y) {
    const int row = (2 * y + 1) * picture.height / (2 * frame_height);
    std::uint32_t* into = band.row(y);
    if (std::exchange(previous, row) == row) {
      for (int x = 0; x < band.width; x += lanes) store(load(into - band.stride + x), into + x);
      continue;
    }
    for (int x = 0; x < band.width; x += lanes) {
      const auto column = hn::ConvertTo(whole, hn::Mul(hn::Iota(real, x + 0.5F), step));
      store(pick(pixels + row * picture.width, hn::Min(hn::BitCast(PixelTag{}, column), last)),
            into + x);
    }
  }
}

}  // namespace afterglow::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
