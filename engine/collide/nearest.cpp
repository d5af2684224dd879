#include <limits>

#include "afterglow/collide/circles.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "afterglow/collide/nearest.cpp"
#include <hwy/foreach_target.h>

#include "afterglow/collide/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace afterglow::HWY_NAMESPACE {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

/// Keeps, in each lane, the least squared distance so far and the first index that had it.
HWY_INLINE void keep_nearer(hn::Vec<Floats> x, hn::Vec<Floats> y, hn::Vec<Ints> index,
                            hn::Vec<Floats>& least, hn::Vec<Ints>& nearest) {
  const hn::RebindToUnsigned<Floats> bits;
  // Multiply, then add: a fused MulAdd rounds differently on wasm and would break replays.
  const auto squared = hn::Add(hn::Mul(x, x), hn::Mul(y, y));
  nearest = hn::IfThenElse(hn::RebindMask(Ints{}, hn::Lt(squared, least)), index, nearest);
  // Compared as bits, NaN is greater than every distance on every target.
  least = hn::BitCast(Floats{}, hn::Min(hn::BitCast(bits, least), hn::BitCast(bits, squared)));
}

/// A lane for each point.
void nearest_for_many(std::span<const Vec2> from, std::span<const Vec2> candidates, int* result) {
  const Floats floats;
  const Ints ints;
  for (int first = 0; first < std::ssize(from); first += hn::Lanes(floats)) {
    hn::Vec<Floats> x, y;
    load_points(from, first, x, y);
    auto least = hn::Set(floats, infinity);
    auto nearest = hn::Set(ints, -1);
    auto index = hn::Zero(ints);
    for (const Vec2& candidate : candidates) {
      keep_nearer(hn::Sub(x, hn::Set(floats, candidate.x)),
                  hn::Sub(y, hn::Set(floats, candidate.y)), index, least, nearest);
      index = hn::Add(index, hn::Set(ints, 1));
    }
    hn::Store(nearest, ints, result + first);
  }
}

/// A lane for each candidate.
int nearest_for_one(Vec2 point, std::span<const Vec2> candidates) {
  const Floats floats;
  const Ints ints;
  auto least = hn::Set(floats, infinity);
  auto nearest = hn::Set(ints, -1);
  for (int first = 0; first < std::ssize(candidates); first += hn::Lanes(floats)) {
    hn::Vec<Floats> x, y;
    load_points(candidates, first, x, y);
    x = hn::IfThenElse(hn::FirstN(floats, candidates.size() - first), x, hn::Set(floats, infinity));
    keep_nearer(hn::Sub(hn::Set(floats, point.x), x), hn::Sub(hn::Set(floats, point.y), y),
                hn::Iota(ints, first), least, nearest);
  }
  const auto tied = hn::RebindMask(ints, hn::Eq(least, hn::MinOfLanes(floats, least)));
  return hn::ReduceMin(ints, hn::IfThenElse(tied, nearest, hn::Set(ints, hwy::LimitsMax<int>())));
}

void find_nearest(std::span<const Vec2> from, std::span<const Vec2> candidates, int* result) {
  if (from.size() * 2 > hn::Lanes(Floats{})) return nearest_for_many(from, candidates, result);
  for (const Vec2 point : from) *result++ = nearest_for_one(point, candidates);
}

}  // namespace
}  // namespace afterglow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace afterglow {

HWY_EXPORT(find_nearest);

std::span<const int> nearest(std::span<const Vec2> from, std::span<const Vec2> candidates,
                             Scratch& scratch) {
  const std::span<int> result = scratch.take<int>(from.size());
  HWY_DYNAMIC_DISPATCH(find_nearest)(from, candidates, result.data());
  return result;
}

}  // namespace afterglow
#endif
