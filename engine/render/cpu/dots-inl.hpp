// The loops of trails: sorting dots into bins, fading a band, and adding dots to it.
// Highway includes this file once for each target.
#if defined(AFTERGLOW_RASTER_DOTS) == defined(HWY_TARGET_TOGGLE)
#ifdef AFTERGLOW_RASTER_DOTS
#undef AFTERGLOW_RASTER_DOTS
#else
#define AFTERGLOW_RASTER_DOTS
#endif

#include <bit>

#include "afterglow/core/counting_sort.hpp"
#include "afterglow/render/cpu/colours-inl.hpp"
#include "afterglow/render/cpu/trail_image.hpp"

HWY_BEFORE_NAMESPACE();
namespace afterglow::raster::HWY_NAMESPACE {

/// Each band has a bin for dots that fit a square of 4 pixels inside it, one for squares of 8, and
/// one for the others that begin in it. Then come those taller than a band, and those unseen.
struct Bins {
  static constexpr int chunk = 16'384;  ///< Dots that are sorted together.
  static constexpr int tiny = 0, small = 1, clipped = 2, a_band = 3;

  explicit Bins(const TrailImage::Layout& layout) : tall(a_band * layout.bands()) {}

  int unseen() const { return tall + 1; }
  int starts() const { return tall + 4; }

  int tall;
};

/// A dot in pixels, whose centres are at whole numbers.
struct Disc {
  float x, y, exact_radius, radius;

  HWY_INLINE Disc(Dot dot, Vec2 scale)
      : x(along(dot.place & 0xFFFF, scale.x)),
        y(along(dot.place >> 16, scale.y)),
        exact_radius(static_cast<float>(static_cast<int>(dot.look >> 24)) *
                     (scale.x / Dot::radius_steps)),
        radius(exact_radius > Dot::least_radius ? exact_radius : Dot::least_radius) {}

  /// It lights no pixel further than this from the one that it is in.
  HWY_INLINE int reach() const { return static_cast<int>(radius) + 1; }

  static HWY_INLINE float along(int steps, float scale) {
    return static_cast<float>(steps) * (scale / Dot::place_steps) - (Dot::margin * scale + 0.5F);
  }
};

/// Sorts by bin. Bin `n` then runs from `starts[n]` to `starts[n + 1]`.
inline void sort_chunk(const TrailImage::Layout layout, std::span<const Dot> dots, Dot* sorted,
                       int* starts) {
  const Bins bins{layout};
  const int shift = std::countr_zero(static_cast<unsigned>(layout.band_rows));
  const int count = static_cast<int>(dots.size());
  std::uint16_t bin_of[Bins::chunk];
  // No branches, so that the compiler takes a vector of dots at a time.
  for (int index = 0; index < count; ++index) {
    const Disc disc{dots[index], layout.scale};
    const int half = (disc.reach() + 1) & ~1;
    const int left = static_cast<int>(disc.x) - half + 1;
    const int top = static_cast<int>(disc.y) - half + 1;
    const int bottom = top + 2 * half - 1;
    const int cut = ((top ^ bottom) >> shift) | ((left | (layout.height - 1 - bottom)) >> 31);
    const int kind = cut != 0 ? Bins::clipped : std::min(half / 2 - 1, +Bins::clipped);
    const int bin = (std::max(top, 0) >> shift) * Bins::a_band + kind;
    const int lit = static_cast<int>(dots[index].look & 0xFFFFFF) - 1;
    const int margins =
        lit | bottom | (left + 2 * half) | (layout.height - 1 - top) | (layout.width - 1 - left);
    const int seen = 2 * half > layout.band_rows ? bins.tall : bin;
    bin_of[index] = static_cast<std::uint16_t>(margins < 0 ? bins.unseen() : seen);
  }
  counting_sort({starts, starts + bins.starts()}, std::span{bin_of}.first(count),
                [=](int slot, int index) { sorted[slot] = dots[index]; });
}

inline void fade_band(const Band& band, Fade fade) {
  const Words keep = words(static_cast<std::uint16_t>(std::min(fade.keep * 65'536, 65'535.0F)));
  const Words dither = words(static_cast<std::uint16_t>(fade.dither * 256));
  const Words drain = words(static_cast<std::uint16_t>(fade.drain * 256));
  const auto faded = [&](Words high_byte) HWY_ATTR {
    return hn::SaturatedSub(hn::Add(hn::MulHigh(high_byte, keep), dither), drain);
  };
  const Words high = words(0xFF00);
  const std::uint32_t* end = band.row(band.bottom);
  for (std::uint32_t* at = band.pixels; at < end; at += lanes) {
    const Words levels = as_words(load(at));
    const Words red_blue = hn::ShiftRight<8>(faded(hn::ShiftLeft<8>(levels)));
    const Words green = hn::And(faded(hn::And(levels, high)), high);
    store(hn::BitCast(PixelTag{}, hn::Or(red_blue, green)), at);
  }
}

/// Adds one dot's light to `most` pixels of a row at a time, or as many as a vector holds.
template <int most>
class Lamp {
 public:
  using Tag = hn::CappedTag<std::uint32_t, most>;
  using Halves = hn::Repartition<std::uint16_t, Tag>;
  static constexpr int step = hn::MaxLanes(Tag{});

  HWY_INLINE Lamp(Dot dot, const Disc& disc) {
    const float per_pixel = 1 / disc.radius;
    const float peak = 65'535 * std::min(disc.exact_radius * per_pixel, 1.0F);
    steepness_ = peak * per_pixel * per_pixel;
    peak_ = hn::Set(Halves{}, static_cast<std::uint16_t>(peak));
    red_blue_ = hn::BitCast(Halves{}, hn::Set(Tag{}, dot.look & 0xFF00FF));
    green_ = hn::BitCast(Halves{}, hn::Set(Tag{}, dot.look >> 8 & 0xFF));
  }

  /// How far below its peak the light is along one axis, from pixel `first` on, in both halves.
  HWY_INLINE hn::Vec<Tag> drop(int first, float centre) const {
    const hn::RebindToSigned<Tag> ints;
    const hn::RebindToFloat<Tag> floats;
    const auto pixels = hn::ConvertTo(floats, hn::Add(hn::Iota(ints, 0), hn::Set(ints, first)));
    const auto away = hn::Sub(pixels, hn::Set(floats, centre));
    const auto exact = hn::Mul(hn::Mul(away, away), hn::Set(floats, steepness_));
    const auto whole = hn::Min(hn::ConvertInRangeTo(ints, exact), hn::Set(ints, 0xFFFF));
    return hn::BitCast(Tag{}, hn::Or(whole, hn::ShiftLeft<16>(whole)));
  }

  /// Lights a column one vector wide, whose rows have these drops.
  HWY_INLINE void light(std::uint32_t* into, std::ptrdiff_t stride, hn::Vec<Tag> column_drop,
                        const std::uint32_t* row_drops, int rows) const {
    const hn::Repartition<std::uint8_t, Tag> bytes;
    const auto across = hn::SaturatedSub(peak_, hn::BitCast(Halves{}, column_drop));
    const auto half = hn::Set(Halves{}, 128);
    for (int row = 0; row < rows; ++row, into += stride) {
      const auto down = hn::BitCast(Halves{}, hn::Set(Tag{}, row_drops[row]));
      const auto root = hn::ShiftRight<8>(hn::SaturatedSub(across, down));
      const auto weight = hn::ShiftRight<8>(hn::Mul(root, root));
      const auto added =
          hn::Or(hn::ShiftRight<8>(hn::Add(hn::Mul(weight, red_blue_), half)),
                 hn::And(hn::Add(hn::Mul(weight, green_), half), hn::Set(Halves{}, 0xFF00)));
      const auto below = hn::BitCast(bytes, hn::LoadU(Tag{}, into));
      hn::StoreU(hn::BitCast(Tag{}, hn::SaturatedAdd(below, hn::BitCast(bytes, added))), Tag{},
                 into);
    }
  }

 private:
  hn::Vec<Halves> peak_, red_blue_, green_;
  float steepness_;
};

template <int most>
HWY_INLINE void light_patch(const Band& band, Dot dot, const Disc& disc, int left, int top,
                            int columns, int rows) {
  const Lamp<most> lamp{dot, disc};
  std::uint32_t row_drops[most_band_rows + widest_vector];
  for (int row = 0; row < rows; row += lamp.step) {
    hn::StoreU(lamp.drop(top + row, disc.y), typename Lamp<most>::Tag{}, row_drops + row);
  }
  for (int column = 0; column < columns; column += lamp.step) {
    lamp.light(band.row(top) + left + column, band.stride, lamp.drop(left + column, disc.x),
               row_drops, rows);
  }
}

/// A square of a fixed size has no branch to mispredict.
template <int side>
HWY_NOINLINE void light_squares(const Band band, Vec2 scale, std::span<const Dot> dots) {
  for (const Dot dot : dots) {
    const Disc disc{dot, scale};
    light_patch<side>(band, dot, disc, static_cast<int>(disc.x) - side / 2 + 1,
                      static_cast<int>(disc.y) - side / 2 + 1, side, side);
  }
}

inline HWY_NOINLINE void light_clipped(const Band band, Vec2 scale, std::span<const Dot> dots) {
  for (const Dot dot : dots) {
    const Disc disc{dot, scale};
    const int x = static_cast<int>(disc.x);
    const int y = static_cast<int>(disc.y);
    const int left = std::max(x - disc.reach() + 1, 0);
    const int top = std::max(y - disc.reach() + 1, band.top);
    const int rows = std::min(y + disc.reach() + 1, band.bottom) - top;
    if (rows <= 0) continue;
    light_patch<8>(band, dot, disc, left, top, std::min(x + disc.reach() + 1, band.width) - left,
                   rows);
  }
}

inline void light_band(const Band& band, const TrailImage::Layout& layout, const Dot* sorted,
                       const int* starts) {
  const auto bin = [&](int index) {
    return std::span{sorted + starts[index], sorted + starts[index + 1]};
  };
  const int first = band.top / layout.band_rows * Bins::a_band;
  light_squares<4>(band, layout.scale, bin(first + Bins::tiny));
  light_squares<8>(band, layout.scale, bin(first + Bins::small));
  light_clipped(band, layout.scale, bin(first + Bins::clipped));
  if (first > 0) light_clipped(band, layout.scale, bin(first - Bins::a_band + Bins::clipped));
  light_clipped(band, layout.scale, bin(Bins{layout}.tall));
}

/// The two are laid out alike.
inline void add_band(const Band& light, const Band& band) {
  const std::uint32_t* from = light.pixels;
  const std::uint32_t* end = band.row(band.bottom);
  for (std::uint32_t* into = band.pixels; into < end; into += lanes, from += lanes) {
    blend<false>(load(from), into);
  }
}

}  // namespace afterglow::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
