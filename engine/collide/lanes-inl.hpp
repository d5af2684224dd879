// Loads from the columns of a pool. Highway includes this once for each of its targets.
#if defined(AFTERGLOW_COLLIDE_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef AFTERGLOW_COLLIDE_LANES
#undef AFTERGLOW_COLLIDE_LANES
#else
#define AFTERGLOW_COLLIDE_LANES
#endif

#include <hwy/highway.h>

#include <span>

#include "afterglow/core/maths.hpp"

HWY_BEFORE_NAMESPACE();
namespace afterglow::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// No wider than the alignment of scratch memory, whose blocks may be written in whole vectors.
using Floats = hn::CappedTag<float, 16>;
using Ints = hn::RebindToSigned<Floats>;

/// Where to load the vector that begins at `first` of `count`. The last overlaps the one before it
/// if it can, which is faster than loading part of one.
HWY_INLINE int whole_vector_at(int first, int count) {
  return std::max(0, std::min<int>(first, count - hn::Lanes(Floats{})));
}

/// The points from `first` on. Lanes past the end are 0.
HWY_INLINE void load_points(std::span<const Vec2> points, int first, hn::Vec<Floats>& x,
                            hn::Vec<Floats>& y) {
  const Floats floats;
  const std::size_t lanes = hn::Lanes(floats);
  const std::size_t left = 2 * (points.size() - first);
  const auto* source = reinterpret_cast<const float*>(points.data() + first);
  HWY_ALIGN float tail[2 * hn::MaxLanes(floats)];
  if (left < 2 * lanes) {
    const std::size_t half = std::min(left, lanes);
    hn::Store(hn::LoadN(floats, source, half), floats, tail);
    hn::Store(hn::LoadN(floats, source + half, left - half), floats, tail + lanes);
    source = tail;
  }
  hn::LoadInterleaved2(floats, source, x, y);
}

}  // namespace afterglow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
