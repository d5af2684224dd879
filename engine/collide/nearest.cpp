// Small crowds try every pair, a vector at a time. Large ones sort the candidates into a grid.
#include <algorithm>
#include <limits>

#include "afterglow/collide/circles.hpp"
#include "afterglow/core/counting_sort.hpp"
#include "afterglow/core/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "afterglow/collide/nearest.cpp"
#include <hwy/foreach_target.h>

#include "afterglow/collide/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace afterglow::HWY_NAMESPACE {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

/// In each lane, the least squared distance so far and the lowest index that had it.
template <class Tag>
struct Nearest {
  using IndexTag = hn::RebindToSigned<Tag>;

  hn::Vec<Tag> least;
  hn::Vec<IndexTag> index;

  static HWY_INLINE Nearest none() { return {hn::Set(Tag{}, infinity), hn::Set(IndexTag{}, -1)}; }

  /// Candidates that come `in_order` need no tie broken.
  template <bool in_order>
  HWY_INLINE void consider(hn::Vec<Tag> across, hn::Vec<Tag> down, hn::Vec<IndexTag> candidate) {
    const hn::RebindToUnsigned<Tag> bits;
    // Multiply, then add: a fused MulAdd rounds differently on wasm and would break replays.
    const auto squared = hn::Add(hn::Mul(across, across), hn::Mul(down, down));
    auto nearer = hn::RebindMask(IndexTag{}, hn::Lt(squared, least));
    if constexpr (!in_order) {
      const auto tied = hn::RebindMask(IndexTag{}, hn::Eq(squared, least));
      nearer = hn::Or(nearer, hn::And(tied, hn::Lt(candidate, index)));
    }
    index = hn::IfThenElse(nearer, candidate, index);
    // Compared as bits, NaN is greater than every distance on every target.
    least = hn::BitCast(Tag{}, hn::Min(hn::BitCast(bits, least), hn::BitCast(bits, squared)));
  }

  HWY_INLINE int of_all_lanes() const {
    const IndexTag tag;
    const auto tied = hn::RebindMask(tag, hn::Eq(least, hn::MinOfLanes(Tag{}, least)));
    return hn::ReduceMin(tag, hn::IfThenElse(tied, index, hn::Set(tag, hwy::LimitsMax<int>())));
  }
};

/// A lane for each point.
void nearest_for_many(std::span<const Vec2> from, std::span<const Vec2> candidates, int* result) {
  const Floats floats;
  const Ints ints;
  for (int next = 0; next < std::ssize(from); next += hn::Lanes(floats)) {
    const int first = whole_vector_at(next, static_cast<int>(from.size()));
    hn::Vec<Floats> x, y;
    load_points(from, first, x, y);
    auto nearest = Nearest<Floats>::none();
    auto index = hn::Zero(ints);
    for (const Vec2& candidate : candidates) {
      nearest.consider<true>(hn::Sub(x, hn::Set(floats, candidate.x)),
                             hn::Sub(y, hn::Set(floats, candidate.y)), index);
      index = hn::Add(index, hn::Set(ints, 1));
    }
    hn::StoreU(nearest.index, ints, result + first);
  }
}

/// A lane for each candidate.
int nearest_for_one(Vec2 point, std::span<const Vec2> candidates) {
  const Floats floats;
  auto nearest = Nearest<Floats>::none();
  for (int first = 0; first < std::ssize(candidates); first += hn::Lanes(floats)) {
    hn::Vec<Floats> x, y;
    load_points(candidates, first, x, y);
    x = hn::IfThenElse(hn::FirstN(floats, candidates.size() - first), x, hn::Set(floats, infinity));
    nearest.consider<true>(hn::Sub(hn::Set(floats, point.x), x),
                           hn::Sub(hn::Set(floats, point.y), y), hn::Iota(Ints{}, first));
  }
  return nearest.of_all_lanes();
}

/// Of those that are finite.
Rect bounds_of(std::span<const Vec2> points) {
  const Floats floats;
  auto left = hn::Set(floats, infinity), top = left, right = hn::Neg(left), bottom = right;
  for (int first = 0; first < std::ssize(points); first += hn::Lanes(floats)) {
    hn::Vec<Floats> x, y;
    load_points(points, first, x, y);
    const auto real = hn::And(hn::And(hn::IsFinite(x), hn::IsFinite(y)),
                              hn::FirstN(floats, points.size() - first));
    left = hn::MaskedMinOr(left, real, left, x);
    top = hn::MaskedMinOr(top, real, top, y);
    right = hn::MaskedMaxOr(right, real, right, x);
    bottom = hn::MaskedMaxOr(bottom, real, bottom, y);
  }
  const Vec2 corner{hn::ReduceMin(floats, left), hn::ReduceMin(floats, top)};
  return {corner, Vec2{hn::ReduceMax(floats, right), hn::ReduceMax(floats, bottom)} - corner};
}

/// The candidates, sorted by square cells that hold about two each, row by row.
class Grid {
 public:
  static std::size_t bytes_for(std::size_t candidates) { return 24 * candidates + 1024; }

  Grid(std::span<const Vec2> candidates, Scratch& scratch) {
    const int count = static_cast<int>(candidates.size());
    const auto [corner, size] = bounds_of(candidates);
    corner_ = corner;
    side_ = std::max(
        {1e-18F, std::sqrt(2 * size.x * size.y / count), 2 * std::max(size.x, size.y) / count});
    per_unit_ = 1 / side_;
    last_column_ = line_of(size.x, count);
    last_row_ = line_of(size.y, count);

    const std::span starts = scratch.take<int>((last_column_ + 1) * (last_row_ + 1) + 2);
    const std::span cells = scratch.take<int>(count);
    for (int at = 0; at < count; ++at) {
      const Vec2 place = candidates[at] - corner;
      cells[at] = line_of(place.y, last_row_) * (last_column_ + 1) + line_of(place.x, last_column_);
    }
    starts_ = starts.data();
    x_ = padded(scratch.take<float>(count + lanes), infinity);
    y_ = padded(scratch.take<float>(count + lanes), infinity);
    index_ = padded(scratch.take<int>(count + lanes), -1);
    counting_sort(starts, cells, [&](int slot, int at) {
      x_[slot] = candidates[at].x;
      y_[slot] = candidates[at].y;
      index_[slot] = at;
    });
  }

  /// Looks through a square about the point, and through a wider one if something nearer than what
  /// it found could lie outside.
  HWY_INLINE int nearest_to(Vec2 point) const {
    if (!std::isfinite(point.x) || !std::isfinite(point.y)) return -1;
    const Tag tag;
    for (float reach = side_;;) {
      const int left = line_of(point.x - reach - corner_.x, last_column_);
      const int right = line_of(point.x + reach - corner_.x, last_column_);
      const int top = line_of(point.y - reach - corner_.y, last_row_);
      const int bottom = line_of(point.y + reach - corner_.y, last_row_);
      auto nearest = Nearest<Tag>::none();
      for (int row = top; row <= bottom; ++row) {
        const int* starts = starts_ + row * (last_column_ + 1);
        // What a vector takes in beyond the end of the run does no harm.
        int at = starts[left];
        do {
          nearest.consider<false>(hn::Sub(hn::Set(tag, point.x), hn::LoadU(tag, x_ + at)),
                                  hn::Sub(hn::Set(tag, point.y), hn::LoadU(tag, y_ + at)),
                                  hn::LoadU(hn::RebindToSigned<Tag>{}, index_ + at));
        } while ((at += lanes) < starts[right + 1]);
      }
      // With a margin for rounding, and for a square that underflows.
      const float needed = std::sqrt(hn::ReduceMin(tag, nearest.least)) * 1.001F + 1e-19F;
      const bool whole = right - left == last_column_ && bottom - top == last_row_;
      if (needed <= reach || whole) return nearest.of_all_lanes();
      reach = needed < infinity ? needed : 4 * reach;
    }
  }

 private:
  using Tag = hn::CappedTag<float, 8>;
  static constexpr int lanes = hn::MaxLanes(Tag{});

  template <class T>
  static T* padded(std::span<T> column, T padding) {
    std::ranges::fill(column.last(lanes), padding);
    return column.data();
  }

  /// It never falls as `offset` rises, however that was rounded. NaN gives 0.
  HWY_INLINE int line_of(float offset, int last) const {
    return static_cast<int>(std::min<float>(std::max(0.0F, offset * per_unit_), last));
  }

  Vec2 corner_;
  float side_, per_unit_;
  int last_column_, last_row_;
  const int* starts_;
  float *x_, *y_;
  int* index_;
};

void find_nearest(std::span<const Vec2> from, std::span<const Vec2> candidates, Scratch& scratch,
                  int* result) {
  // In the time that one vector of pairs takes.
  const auto points = static_cast<double>(from.size());
  const auto count = static_cast<double>(candidates.size());
  const bool grid_pays = 24 * points + 4 * count < points * count / hn::MaxLanes(Floats{});
  if (grid_pays && Grid::bytes_for(candidates.size()) <= scratch.available()) {
    const Scratch::Scope scope{scratch};
    const Grid grid{candidates, scratch};
    for (const Vec2 point : from) *result++ = grid.nearest_to(point);
  } else if (from.size() * 2 > hn::Lanes(Floats{})) {
    nearest_for_many(from, candidates, result);
  } else {
    for (const Vec2 point : from) *result++ = nearest_for_one(point, candidates);
  }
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
  HWY_DYNAMIC_DISPATCH(find_nearest)(from, candidates, scratch, result.data());
  return result;
}

}  // namespace afterglow
#endif
