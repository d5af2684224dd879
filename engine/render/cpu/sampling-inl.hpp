// One loop for each way of sampling. Highway includes this file once for each target.
#if defined(AFTERGLOW_RASTER_SAMPLING) == defined(HWY_TARGET_TOGGLE)
#ifdef AFTERGLOW_RASTER_SAMPLING
#undef AFTERGLOW_RASTER_SAMPLING
#else
#define AFTERGLOW_RASTER_SAMPLING
#endif

#include "afterglow/render/cpu/band.hpp"
#include "afterglow/render/cpu/colours-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace afterglow::raster::HWY_NAMESPACE {

/// The part of a shape's bounding box that is in the band.
struct Patch {
  std::uint32_t* pixels = nullptr;
  std::ptrdiff_t stride = 0;
  int width = 0;
  int height = 0;
  Vec2 start;  ///< The centre of its first pixel, from the quad's position.
};

/// As 16.16. Sums of these may wrap round outside the shape, and are right again inside it.
HWY_INLINE std::uint32_t fixed(float texels) {
  return static_cast<std::uint32_t>(static_cast<std::int64_t>(texels * 65'536));
}

/// A texel coordinate over a patch, in 16.16, counted from the centre of the border's texel.
struct Ramp {
  std::uint32_t start, per_x, per_y;

  HWY_INLINE Ramp(const Shape& shape, const Patch& patch, float Vec2::* axis)
      : start(fixed(std::clamp(shape.texel.*axis + shape.per_x.*axis * patch.start.x +
                                   shape.per_y.*axis * patch.start.y,
                               -farthest, farthest) +
                    (0.5F + 1.0F / 512))),
        per_x(fixed(shape.per_x.*axis)),
        per_y(fixed(shape.per_y.*axis)) {}

  HWY_INLINE std::uint32_t at(std::uint32_t x, std::uint32_t y) const {
    return start + per_x * x + per_y * y;
  }
  HWY_INLINE Pixels across_lanes() const { return hn::Mul(hn::Iota(PixelTag{}, 0), splat(per_x)); }
};

/// For each row of a patch, the columns [first, end) that are inside the hull.
struct Spans {
  HWY_ALIGN std::int32_t firsts[most_band_rows];
  HWY_ALIGN std::int32_t ends[most_band_rows];

  HWY_INLINE Spans(const Shape& shape, const Patch& patch) {
    const hn::Rebind<float, PixelTag> real;
    const hn::RebindToSigned<PixelTag> whole;
    const auto width = hn::Set(real, patch.width);
    const auto start = hn::Set(real, patch.start.x);
    for (int row = 0; row < patch.height; row += lanes) {
      const auto y =
          hn::Add(hn::ConvertTo(real, hn::Iota(whole, row)), hn::Set(real, patch.start.y));
      auto first = hn::Zero(real);
      auto end = width;
      for (const Slab& slab : shape.slabs) {
        const auto shift = hn::Sub(hn::Mul(y, hn::Set(real, slab.slope)), start);
        first = hn::Max(first, hn::Add(shift, hn::Set(real, slab.x.low)));
        end = hn::Min(end, hn::Add(shift, hn::Set(real, slab.x.high)));
      }
      hn::Store(hn::ConvertTo(whole, hn::Ceil(hn::Min(first, width))), whole, firsts + row);
      hn::Store(hn::ConvertTo(whole, hn::Ceil(hn::Max(end, hn::Zero(real)))), whole, ends + row);
    }
  }
};

/// Blends `sample(u, v)` into every pixel inside the hull.
template <bool covers, class Sample>
HWY_INLINE void draw_spans(const Shape& shape, const Patch patch, const Sample sample) {
  const Spans spans{shape, patch};
  const Ramp u_ramp{shape, patch, &Vec2::x};
  const Ramp v_ramp{shape, patch, &Vec2::y};
  const Pixels u_lanes = u_ramp.across_lanes();
  const Pixels v_lanes = v_ramp.across_lanes();
  const Pixels u_step = splat(u_ramp.per_x * lanes);
  const Pixels v_step = splat(v_ramp.per_x * lanes);
  for (int y = 0; y < patch.height; ++y) {
    const int first = spans.firsts[y];
    std::uint32_t* into = patch.pixels + y * patch.stride + first;
    Pixels u = hn::Add(splat(u_ramp.at(first, y)), u_lanes);
    Pixels v = hn::Add(splat(v_ramp.at(first, y)), v_lanes);
    for (int left = spans.ends[y] - first; left > 0; left -= lanes, into += lanes) {
      blend<covers>(hn::And(sample(u, v), first_lanes(left)), into);
      u = hn::Add(u, u_step);
      v = hn::Add(v, v_step);
    }
  }
}

template <bool covers>
HWY_NOINLINE void draw_solid(const Shape& shape, const Patch patch) {
  const Pixels colour =
      packed(times(unpacked(splat(shape.texture->texels[0])), weights_of(shape.tint)));
  const Spans spans{shape, patch};
  for (int y = 0; y < patch.height; ++y) {
    std::uint32_t* row = patch.pixels + y * patch.stride;
    int x = spans.firsts[y];
    for (; x + lanes <= spans.ends[y]; x += lanes) blend<covers>(colour, row + x);
    blend<covers>(hn::And(colour, first_lanes(spans.ends[y] - x)), row + x);
  }
}

template <bool covers>
HWY_NOINLINE void draw_profile(const Shape& shape, const Patch& patch) {
  constexpr int dropped_bits = 16 - profile_bits;
  const std::uint32_t* profile = shape.texture->texels.data();
  const Pixels last = splat(shape.texture->texels.size() - 1);
  const Colours tint = weights_of(shape.tint);
  draw_spans<covers>(shape, patch, [=](Pixels, Pixels v) HWY_ATTR {
    const Pixels nearest = hn::ShiftRight<dropped_bits>(hn::Add(v, splat(1 << (dropped_bits - 1))));
    const auto index = hn::BitCast(hn::RebindToSigned<PixelTag>{}, hn::Min(nearest, last));
    return packed(times(unpacked(hn::GatherIndex(PixelTag{}, profile, index)), tint));
  });
}

template <bool covers>
HWY_NOINLINE void draw_general(const Shape& shape, const Patch& patch) {
  const Texture& texture = *shape.texture;
  const std::uint32_t* texels = texture.texels.data();
  const Pixels stride = splat(texture.stride());
  // Lanes past the end of a span may point anywhere.
  const Pixels last = splat(texture.height * texture.stride() + texture.width);
  const Colours tint = weights_of(shape.tint);
  draw_spans<covers>(shape, patch, [=](Pixels u, Pixels v) HWY_ATTR {
    const Pixels pair = hn::Add(hn::Mul(hn::ShiftRight<16>(v), stride), hn::ShiftRight<16>(u));
    HWY_ALIGN std::uint32_t offsets[lanes];
    store(hn::ShiftLeft<1>(hn::Min(pair, last)), offsets);
    const Words right = fraction_of(u);
    const Words bottom = fraction_of(v);
    const Words bottom_right = rounded(hn::Mul(right, bottom));
    const Words bottom_left = hn::Sub(bottom, bottom_right);
    const Corners weights{both(hn::Sub(hn::Sub(words(256), right), bottom_left)), both(bottom_left),
                          both(hn::Sub(right, bottom_right)), both(bottom_right)};
    return packed(times(rounded(weighted_sum(gather(texels, offsets), weights)), tint));
  });
}

/// Goes down columns, and filters across only when it comes to another row of texels.
template <bool covers>
HWY_NOINLINE void draw_magnified(const Shape& shape, const Patch patch) {
  const Texture& texture = *shape.texture;
  const Ramp u_ramp{shape, patch, &Vec2::x};
  const Ramp v_ramp{shape, patch, &Vec2::y};
  const Colours tint = weights_of(shape.tint);
  for (int x = 0; x < patch.width; x += lanes) {
    const Pixels u = hn::Add(splat(u_ramp.at(x, 0)), u_ramp.across_lanes());
    HWY_ALIGN std::uint32_t offsets[lanes];
    store(hn::ShiftLeft<1>(hn::Min(hn::ShiftRight<16>(u), splat(texture.width))), offsets);
    const Colours inside =
        times(tint, both(hn::And(as_words(first_lanes(patch.width - x)), words(1))));
    const Colours right = rounded(times(inside, both(fraction_of(u))));
    const Colours left = subtract(inside, right);

    std::uint32_t* into = patch.pixels + x;
    std::uint32_t v = v_ramp.start;
    for (int y = 0; y < patch.height;) {
      const std::uint32_t row = v >> 16;
      const std::uint32_t offset =
          2 * std::min<std::uint32_t>(row, texture.height) * texture.stride();
      const Corners texels = gather(texture.texels.data() + offset, offsets);
      const Colours top = add(times(texels.top_left, left), times(texels.top_right, right));
      const Colours bottom =
          add(times(texels.bottom_left, left), times(texels.bottom_right, right));
      const Colours base = times(rounded(top), both(words(256)));
      const Colours slope = subtract(rounded(bottom), rounded(top));
      for (; y < patch.height && v >> 16 == row; ++y, v += v_ramp.per_y, into += patch.stride) {
        blend<covers>(packed(add(base, times(slope, both(words((v >> 8) & 0xFF))))), into);
      }
    }
  }
}

/// Every pixel has the same four weights, which take in the tint too.
template <bool covers>
HWY_INLINE void draw_unscaled(const Shape& shape, const Patch patch) {
  const Texture& texture = *shape.texture;
  const auto coordinate = [](float texel, int most) {
    return std::clamp(static_cast<int>(texel * 256 + 128.5F), 0, most * 256 + 255);
  };
  const int u = coordinate(shape.texel.x + patch.start.x, texture.width + 1 - patch.width);
  const int v = coordinate(shape.texel.y + patch.start.y, texture.height + 1 - patch.height);
  const Colours tint = weights_of(shape.tint);
  const Colours right = rounded(times(tint, both(words(u & 0xFF))));
  const Colours left = subtract(tint, right);
  const Colours bottom_left = rounded(times(left, both(words(v & 0xFF))));
  const Colours bottom_right = rounded(times(right, both(words(v & 0xFF))));
  const Corners weights{subtract(left, bottom_left), bottom_left, subtract(right, bottom_right),
                        bottom_right};

  const PixelTag tag;
  const std::ptrdiff_t stride = 2 * texture.stride();
  const std::uint32_t* corner = texture.texels.data() + (v >> 8) * stride + 2 * (u >> 8);
  for (int x = 0; x < patch.width; x += lanes) {
    const Pixels inside = first_lanes(patch.width - x);
    const std::uint32_t* from = corner + 2 * x;
    std::uint32_t* into = patch.pixels + x;
    Corners texels;
    texels.top_left = unpacked(hn::ConcatEven(tag, load(from + lanes), load(from)));
    texels.top_right = unpacked(hn::ConcatEven(tag, load(from + 2 + lanes), load(from + 2)));
    for (int y = 0; y < patch.height; ++y, from += stride, into += patch.stride) {
      texels.bottom_left = unpacked(hn::ConcatOdd(tag, load(from + lanes), load(from)));
      texels.bottom_right = unpacked(hn::ConcatOdd(tag, load(from + 2 + lanes), load(from + 2)));
      blend<covers>(hn::And(packed(weighted_sum(texels, weights)), inside), into);
      texels.top_left = texels.bottom_left;
      texels.top_right = texels.bottom_right;
    }
  }
}

}  // namespace afterglow::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
