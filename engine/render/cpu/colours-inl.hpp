// Arithmetic on vectors of pixels. It is all in integers, so every target gives the same bits.
// Highway includes this file once for each target.
#if defined(AFTERGLOW_RASTER_COLOURS) == defined(HWY_TARGET_TOGGLE)
#ifdef AFTERGLOW_RASTER_COLOURS
#undef AFTERGLOW_RASTER_COLOURS
#else
#define AFTERGLOW_RASTER_COLOURS
#endif

#include <hwy/highway.h>

#include "afterglow/render/cpu/textures.hpp"

HWY_BEFORE_NAMESPACE();
namespace afterglow::raster::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using PixelTag = hn::CappedTag<std::uint32_t, widest_vector>;
using WordTag = hn::Repartition<std::uint16_t, PixelTag>;
using ByteTag = hn::Repartition<std::uint8_t, PixelTag>;
using Pixels = hn::Vec<PixelTag>;
/// Two 16-bit lanes to a pixel.
using Words = hn::Vec<WordTag>;

inline constexpr int lanes = hn::MaxLanes(PixelTag{});

HWY_INLINE Pixels splat(std::uint32_t value) { return hn::Set(PixelTag{}, value); }
HWY_INLINE Words words(std::uint16_t value) { return hn::Set(WordTag{}, value); }
HWY_INLINE Words as_words(Pixels pixels) { return hn::BitCast(WordTag{}, pixels); }
HWY_INLINE Pixels load(const std::uint32_t* from) { return hn::LoadU(PixelTag{}, from); }
HWY_INLINE void store(Pixels pixels, std::uint32_t* into) { hn::StoreU(pixels, PixelTag{}, into); }

/// All ones in the first `count` lanes, for any count.
HWY_INLINE Pixels first_lanes(int count) {
  const hn::RebindToSigned<PixelTag> tag;
  return hn::BitCast(PixelTag{},
                     hn::VecFromMask(tag, hn::Lt(hn::Iota(tag, 0), hn::Set(tag, count))));
}

/// Channels with room to be multiplied by a weight, which runs from 0 to 256.
struct Colours {
  Words red_blue;
  Words green_alpha;
};

HWY_INLINE Colours both(Words value) { return {value, value}; }
HWY_INLINE Colours add(Colours a, Colours b) {
  return {hn::Add(a.red_blue, b.red_blue), hn::Add(a.green_alpha, b.green_alpha)};
}
HWY_INLINE Colours subtract(Colours a, Colours b) {
  return {hn::Sub(a.red_blue, b.red_blue), hn::Sub(a.green_alpha, b.green_alpha)};
}
HWY_INLINE Colours times(Colours a, Colours b) {
  return {hn::Mul(a.red_blue, b.red_blue), hn::Mul(a.green_alpha, b.green_alpha)};
}

HWY_INLINE Colours unpacked(Pixels pixels) {
  return {hn::And(as_words(pixels), words(0xFF)), hn::ShiftRight<8>(as_words(pixels))};
}

/// Takes a weight of 256 back out, to the nearest.
HWY_INLINE Words rounded(Words weighted) {
  return hn::ShiftRight<8>(hn::Add(weighted, words(128)));
}
HWY_INLINE Colours rounded(Colours weighted) {
  return {rounded(weighted.red_blue), rounded(weighted.green_alpha)};
}

/// The same, as pixels.
HWY_INLINE Pixels packed(Colours weighted) {
  const Words green_alpha = hn::AndNot(words(0xFF), hn::Add(weighted.green_alpha, words(128)));
  return hn::BitCast(PixelTag{}, hn::Or(rounded(weighted.red_blue), green_alpha));
}

/// A byte as a weight: 255 becomes 256.
HWY_INLINE Words weight_of(Words byte) { return hn::Add(byte, hn::ShiftRight<7>(byte)); }

HWY_INLINE Colours weights_of(Pixel tint) {
  const Colours bytes = unpacked(splat(hwy::BitCastScalar<std::uint32_t>(tint)));
  return {weight_of(bytes.red_blue), weight_of(bytes.green_alpha)};
}

/// The low word of each pixel, in both of its words.
HWY_INLINE Words doubled(Pixels low) { return as_words(hn::Or(low, hn::ShiftLeft<16>(low))); }

/// The top byte of the fraction of 16.16 numbers, as a weight.
HWY_INLINE Words fraction_of(Pixels fixed) {
  return doubled(hn::And(hn::ShiftRight<8>(fixed), splat(0xFF)));
}

/// `source + below * (1 - source.alpha)`. Unless it `covers`, the source is known to have no alpha.
template <bool covers>
HWY_INLINE void blend(Pixels source, std::uint32_t* into) {
  Pixels below = load(into);
  if constexpr (covers) {
    const Words kept = hn::Sub(words(256), weight_of(doubled(hn::ShiftRight<24>(source))));
    below = packed(times(unpacked(below), both(kept)));
  }
  const ByteTag bytes;
  const auto sum = hn::SaturatedAdd(hn::BitCast(bytes, below), hn::BitCast(bytes, source));
  store(hn::BitCast(PixelTag{}, sum), into);
}

/// The four texels of a bilinear sample, or their weights.
struct Corners {
  Colours top_left, bottom_left, top_right, bottom_right;
};

HWY_INLINE Colours weighted_sum(const Corners& texels, const Corners& weights) {
  return add(
      add(times(texels.top_left, weights.top_left), times(texels.top_right, weights.top_right)),
      add(times(texels.bottom_left, weights.bottom_left),
          times(texels.bottom_right, weights.bottom_right)));
}

/// One 16-byte load for each block of the vector, from every fourth offset.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_blocks(Tag tag, const std::uint32_t* texels,
                                    const std::uint32_t* offsets) {
  if constexpr (hn::MaxLanes(Tag{}) == 4) {
    return hn::LoadU(tag, texels + *offsets);
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, load_blocks(half, texels, offsets + hn::MaxLanes(half)),
                       load_blocks(half, texels, offsets));
  }
}

/// Plain loads and a transposition, which beat four gather instructions several times over.
HWY_INLINE Corners gather(const std::uint32_t* texels, const std::uint32_t* offsets) {
  const PixelTag tag;
  const hn::Repartition<std::uint64_t, PixelTag> wide;
  const Pixels a = load_blocks(tag, texels, offsets);
  const Pixels b = load_blocks(tag, texels, offsets + 1);
  const Pixels c = load_blocks(tag, texels, offsets + 2);
  const Pixels d = load_blocks(tag, texels, offsets + 3);
  const auto left_ab = hn::BitCast(wide, hn::InterleaveLower(tag, a, b));
  const auto left_cd = hn::BitCast(wide, hn::InterleaveLower(tag, c, d));
  const auto right_ab = hn::BitCast(wide, hn::InterleaveUpper(tag, a, b));
  const auto right_cd = hn::BitCast(wide, hn::InterleaveUpper(tag, c, d));
  return {unpacked(hn::BitCast(tag, hn::InterleaveLower(wide, left_ab, left_cd))),
          unpacked(hn::BitCast(tag, hn::InterleaveUpper(wide, left_ab, left_cd))),
          unpacked(hn::BitCast(tag, hn::InterleaveLower(wide, right_ab, right_cd))),
          unpacked(hn::BitCast(tag, hn::InterleaveUpper(wide, right_ab, right_cd)))};
}

}  // namespace afterglow::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
