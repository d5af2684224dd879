// Every circle becomes the box around its move. One box is tested against a run of others a vector
// at a time; the run is the whole of a small crowd, or two cells of a grid over a large one.
#include "afterglow/collide/broad_phase.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <utility>

#include "afterglow/core/counting_sort.hpp"
#include "afterglow/core/ensure.hpp"
#include "afterglow/core/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "afterglow/collide/broad_phase.cpp"
#include <hwy/foreach_target.h>

#include "afterglow/collide/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace afterglow::HWY_NAMESPACE {
namespace {

using detail::PairReceiver;

struct Box {
  float left, top, right, bottom;
  int name;  ///< A mover's index, or the complement of a target's, so that crowds can swap roles.
};

HWY_INLINE bool overlap(Box a, Box b) {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/// Columns in scratch memory.
struct Boxes {
  float *left, *top, *right, *bottom;
  int* name;
  int size;

  static Boxes take(int size, Scratch& scratch) {
    const int stride = (size + 15) / 16 * 16;
    float* edges = scratch.take<float>(5 * stride).data();
    return {edges,
            edges + stride,
            edges + 2 * stride,
            edges + 3 * stride,
            reinterpret_cast<int*>(edges + 4 * stride),
            size};
  }
  Box operator[](int at) const { return {left[at], top[at], right[at], bottom[at], name[at]}; }
  void put(int at, Box box) const {
    left[at] = box.left;
    top[at] = box.top;
    right[at] = box.right;
    bottom[at] = box.bottom;
    name[at] = box.name;
  }
  Boxes part(int from, int to) const {
    return {left + from, top + from, right + from, bottom + from, name + from, to - from};
  }
  /// The longer side.
  float extent(int at) const { return std::max(right[at] - left[at], bottom[at] - top[at]); }
};

/// The boxes of up to `most` circles from `first` on. `flip` is 0 for movers and ~0 for targets.
HWY_INLINE Boxes boxes_around(const Circles circles, int first, int most, int flip,
                              Scratch& scratch) {
  const Floats floats;
  const Boxes boxes = Boxes::take(std::min(most, circles.size() - first), scratch);
  const auto zero = hn::Zero(floats);
  for (int next = 0; next < boxes.size; next += hn::Lanes(floats)) {
    const int at = whole_vector_at(next, boxes.size);
    hn::Vec<Floats> x, y, move_x = zero, move_y = zero;
    load_points(circles.position, first + at, x, y);
    if (!circles.velocity.empty()) load_points(circles.velocity, first + at, move_x, move_y);
    const auto radius = circles.radii.empty()
                            ? hn::Set(floats, circles.radius)
                            : hn::LoadN(floats, &circles.radii[first + at], boxes.size - at);
    hn::StoreU(hn::Sub(hn::Add(x, hn::Min(move_x, zero)), radius), floats, boxes.left + at);
    hn::StoreU(hn::Sub(hn::Add(y, hn::Min(move_y, zero)), radius), floats, boxes.top + at);
    hn::StoreU(hn::Add(hn::Add(x, hn::Max(move_x, zero)), radius), floats, boxes.right + at);
    hn::StoreU(hn::Add(hn::Add(y, hn::Max(move_y, zero)), radius), floats, boxes.bottom + at);
    hn::StoreU(hn::Xor(hn::Iota(Ints{}, first + at), hn::Set(Ints{}, flip)), Ints{},
               boxes.name + at);
  }
  return boxes;
}

/// Gathers pairs, and hands them on in batches.
class Outbox {
 public:
  explicit Outbox(PairReceiver& receiver) : receiver_(receiver) {}

  HWY_INLINE void add(int name, int other) {
    pairs_[size_++] = {.mover = std::max(name, other), .target = ~std::min(name, other)};
    if (size_ == pairs_.size()) flush();
  }
  void flush() { receiver_.receive({pairs_.data(), std::exchange(size_, 0)}); }

 private:
  PairReceiver& receiver_;
  std::array<detail::Pair, detail::most_pairs_at_once> pairs_;
  std::size_t size_ = 0;
};

template <class Tag>
HWY_INLINE std::uint32_t bits_of(Tag tag, hn::Mask<Tag> mask) {
#if HWY_TARGET == HWY_WASM
  // Highway takes the lanes out one by one here, though there is an instruction for it.
  return wasm_i32x4_bitmask(hn::VecFromMask(tag, mask).raw);
#else
  return static_cast<std::uint32_t>(hn::BitsFromMask(tag, mask));
#endif
}

/// The first `count` bits, or all that a vector could have.
HWY_INLINE std::uint32_t first_bits(int count) { return (1U << std::min(count, 16)) - 1; }

/// Pairs `box` with all of `others` that it overlaps.
HWY_INLINE void pair_with_all(Box box, const Boxes& others, Outbox& outbox) {
  const Floats tag;
  for (int at = 0; at < others.size; at += hn::Lanes(tag)) {
    const auto across = hn::And(hn::Le(hn::LoadU(tag, others.left + at), hn::Set(tag, box.right)),
                                hn::Le(hn::Set(tag, box.left), hn::LoadU(tag, others.right + at)));
    const auto down = hn::And(hn::Le(hn::LoadU(tag, others.top + at), hn::Set(tag, box.bottom)),
                              hn::Le(hn::Set(tag, box.top), hn::LoadU(tag, others.bottom + at)));
    const auto mask = hn::And(across, down);
    if (hn::AllFalse(tag, mask)) continue;
    for (auto bits = bits_of(tag, mask) & first_bits(others.size - at); bits != 0;
         bits &= bits - 1) {
      outbox.add(box.name, others.name[at + std::countr_zero(bits)]);
    }
  }
}

/// Around all of some boxes, leaving out edges that are NaN. They fill a vector at least.
HWY_INLINE Box hull_of(const Boxes& boxes) {
  const Floats tag;
  const auto least = [&](const float* edges, float sign) HWY_ATTR {
    auto all = hn::Set(tag, std::numeric_limits<float>::infinity());
    for (int next = 0; next < boxes.size; next += hn::Lanes(tag)) {
      const auto edge =
          hn::Mul(hn::LoadU(tag, edges + whole_vector_at(next, boxes.size)), hn::Set(tag, sign));
      all = hn::IfThenElse(hn::Lt(edge, all), edge, all);
    }
    return hn::ReduceMin(tag, all) * sign;
  };
  return {least(boxes.left, 1), least(boxes.top, 1), least(boxes.right, -1),
          least(boxes.bottom, -1)};
}

void pair_all(const Boxes few, const Boxes many, Outbox& outbox) {
  // Most shots are nowhere near the enemies.
  const bool cull = few.size > 4 && many.size >= static_cast<int>(hn::Lanes(Floats{}));
  const Box hull = cull ? hull_of(many) : Box{};
  for (int at = 0; at < few.size; ++at) {
    if (!cull || overlap(few[at], hull)) pair_with_all(few[at], many, outbox);
  }
}

/// Boxes as the grid sees them. A sketch has a byte for each edge, which holds the low bits of its
/// place. Those of one crowd are taken from the near corner, and those of the other from the far
/// corner; then where two boxes overlap, no byte of the difference of their sketches is negative.
struct Sketches {
  int* cells;
  int* sketches;
};

/// A grid with no bounds: its rows are wound round a table whose size is a power of two.
struct Winding {
  float steps_per_unit;
  int row;   ///< How far on the next row starts. Odd, so that a column too visits every cell.
  int last;  ///< The last cell, which is also the mask.

  static constexpr int step_bits = 6;  ///< Places are rounded to 64 steps a cell.
  /// They are held within this many steps.
  static constexpr float farthest = 0x1p22F - 1;
  /// A cell is this much wider than it need be, to cover that rounding.
  static constexpr float margin = 1.05F;

  Winding(float cell_size, int boxes) : steps_per_unit((1 << step_bits) / (cell_size * margin)) {
    const int bits = std::bit_width(static_cast<unsigned>(3 * boxes + 64));
    last = (1 << bits) - 1;
    row = (1 << (bits / 2)) * (bits % 2 == 0 ? 9 : 13) / 8 | 1;
  }

  HWY_INLINE hn::Vec<Ints> steps_of(const float* coordinates) const {
    const Floats floats;
    const auto scaled = hn::Mul(hn::LoadU(floats, coordinates), hn::Set(floats, steps_per_unit));
    const auto held = hn::Clamp(scaled, hn::Set(floats, -farthest), hn::Set(floats, farthest));
    // The floats about this one are the whole numbers, so the sum's bits count steps.
    return hn::BitCast(Ints{}, hn::Add(held, hn::Set(floats, 0x1.8p23F)));
  }

  /// The cell is that of the boxes' left and top, moved on by `shift` cells.
  Sketches sketch(Boxes boxes, int shift, Scratch& scratch) const {
    const Ints ints;
    const Sketches all{scratch.take<int>(boxes.size).data(), scratch.take<int>(boxes.size).data()};
    const auto joined = [&](hn::Vec<Ints> low, hn::Vec<Ints> high) HWY_ATTR {
      return hn::BitwiseIfThenElse(hn::Set(ints, 0xFF), low, hn::ShiftLeft<8>(high));
    };
    for (int at = 0; at < boxes.size; at += hn::Lanes(ints)) {
      const auto x = steps_of(boxes.left + at);
      const auto y = steps_of(boxes.top + at);
      const auto cell = hn::Add(hn::ShiftRight<step_bits>(x),
                                hn::Mul(hn::ShiftRight<step_bits>(y), hn::Set(ints, row)));
      hn::Store(hn::And(hn::Add(cell, hn::Set(ints, shift)), hn::Set(ints, last)), ints,
                all.cells + at);
      const auto opposite =
          hn::Not(joined(steps_of(boxes.right + at), steps_of(boxes.bottom + at)));
      hn::Store(joined(x, joined(y, opposite)), ints, all.sketches + at);
    }
    return all;
  }
};

/// Boxes sorted by cell. Those of cell `n` are entered from `starts[n]` to `starts[n + 1]`.
struct Entries {
  Boxes boxes;
  int* starts;
  int* sketches;
  int* indices;  ///< Into `boxes`.

  using Tag = hn::CappedTag<int, 8>;
  static constexpr int lanes = hn::MaxLanes(Tag{});

  /// Enters each box in its own cell and in the one below. The first cell is repeated after the
  /// last, so that no run of two wraps round.
  Entries(Boxes boxes, const Winding grid, Scratch& scratch)
      : boxes(boxes),
        starts(scratch.take<int>(grid.last + 4).data()),
        sketches(scratch.take<int>(3 * boxes.size).data()),
        indices(scratch.take<int>(3 * boxes.size).data()) {
    const Scratch::Scope scope{scratch};
    const Sketches own = grid.sketch(boxes, 0, scratch);
    const auto for_each = [=](auto visit) {
      for (int at = 0; at < boxes.size; ++at) {
        const int cell = own.cells[at];
        const int below = (cell + grid.row) & grid.last;
        visit(cell, at);
        visit(below, at);
        if (cell == 0 || below == 0) visit(grid.last + 1, at);
      }
    };
    counting_sort({starts, starts + grid.last + 4}, for_each, [&](int entry, int at) {
      sketches[entry] = own.sketches[at];
      indices[entry] = at;
    });
  }

  /// A bit for each of a vector's worth of the entries, from `from` on, that `sketch` may overlap.
  HWY_INLINE std::uint32_t near(int sketch, int from) const {
    const Tag tag;
    const hn::Repartition<std::int8_t, Tag> bytes;
    const auto gaps = hn::Sub(hn::BitCast(bytes, hn::Set(tag, sketch)),
                              hn::BitCast(bytes, hn::LoadU(tag, sketches + from)));
    const auto signs = hn::And(hn::BitCast(tag, gaps), hn::Set(tag, ~0x7F7F7F7F));
    return bits_of(tag, hn::Eq(signs, hn::Zero(tag)));
  }

  HWY_INLINE void pair(Box box, int sketch, int from, int to, Outbox& outbox) const {
    for (; from < to; from += lanes) {
      for (auto bits = near(sketch, from) & first_bits(to - from); bits != 0; bits &= bits - 1) {
        const Box other = boxes[indices[from + std::countr_zero(bits)]];
        if (overlap(box, other)) outbox.add(box.name, other.name);
      }
    }
  }
};

/// Pairs each of `many` with those of `entries` that it overlaps, in the two cells from its own.
HWY_NOINLINE void pair_with_cells(const Boxes many, const Sketches own, const Entries entries,
                                  Outbox& outbox) {
  for (int first = 0; first < many.size; first += 64) {
    // In a loop of their own, these reads do not wait for each other when the table is large.
    const int count = std::min(64, many.size - first);
    int from[64], to[64];
    for (int at = 0; at < count; ++at) {
      from[at] = entries.starts[own.cells[first + at]];
      to[at] = entries.starts[own.cells[first + at] + 2];
    }
    // Most have nothing in their first vector and no second. Which do is a toss of a coin, so they
    // are picked out without a branch.
    std::uint64_t busy = 0;
    for (int at = count - 1; at >= 0; --at) {
      const auto unknown = entries.near(own.sketches[first + at], from[at]) | ~0U << Entries::lanes;
      busy = 2 * busy + int{(unknown & first_bits(to[at] - from[at])) != 0};
    }
    for (; busy != 0; busy &= busy - 1) {
      const int at = std::countr_zero(busy);
      entries.pair(many[first + at], own.sketches[first + at], from[at], to[at], outbox);
    }
  }
}

/// `cell_size` is the largest extent among `few` plus that among `many`. So where two boxes
/// overlap, the far corner of one is in the cell of the other's near corner, or in the next across
/// or down. Each of `few` is entered in two rows, and then each of `many` reads one run of two
/// cells.
void pair_in_grid(Boxes few, Boxes many, float cell_size, Scratch& scratch, Outbox& outbox) {
  const Scratch::Scope scope{scratch};
  const Winding grid{cell_size, few.size};
  const Entries entries{few, grid, scratch};
  const Boxes turned{many.right, many.bottom, many.left, many.top, many.name, many.size};
  pair_with_cells(many, grid.sketch(turned, -1, scratch), entries, outbox);
}

/// The median extent of a sample.
float usual_extent(const Boxes& boxes) {
  std::array<float, 9> sorted{};
  for (int taken = 0; taken < 9; ++taken) {
    float extent = boxes.extent(boxes.size / 9 * taken);
    if (!(extent > 0)) extent = 0;
    for (int at = 0; at < taken; ++at) {
      if (extent < sorted[at]) std::swap(extent, sorted[at]);
    }
    sorted[taken] = extent;
  }
  return sorted[4];
}

struct Split {
  Boxes small, large;
  float extent;  ///< The largest among the small.
};

/// Moves to the end those boxes whose extent is over `limit`.
Split split_by_extent(Boxes boxes, float limit) {
  const Floats floats;
  const int lanes = static_cast<int>(hn::Lanes(floats));
  auto largest = hn::Zero(floats);
  int end = boxes.size;
  for (int at = 0; at < end;) {
    const auto width =
        hn::Sub(hn::LoadU(floats, boxes.right + at), hn::LoadU(floats, boxes.left + at));
    const auto height =
        hn::Sub(hn::LoadU(floats, boxes.bottom + at), hn::LoadU(floats, boxes.top + at));
    const auto extent =
        hn::IfThenElseZero(hn::AndNot(hn::IsEitherNaN(width, height), hn::FirstN(floats, end - at)),
                           hn::Max(width, height));
    const auto over = hn::Gt(extent, hn::Set(floats, limit));
    if (hn::AllFalse(floats, over)) {
      largest = hn::Max(largest, extent);
      at += lanes;
    } else {
      const int large = at + static_cast<int>(hn::FindKnownFirstTrue(floats, over));
      const Box box = boxes[large];
      boxes.put(large, boxes[--end]);
      boxes.put(end, box);
    }
  }
  return {boxes.part(0, end), boxes.part(end, boxes.size), hn::ReduceMax(floats, largest)};
}

void pair_crowds(Boxes few, Boxes many, Scratch& scratch, Outbox& outbox) {
  if (few.size > many.size) std::swap(few, many);
  if (few.size <= 12 * static_cast<int>(hn::Lanes(Floats{}))) return pair_all(few, many, outbox);
  // A few large or fast bodies would make every cell large, so they are crowds of their own.
  const float limit = 2 * (usual_extent(few) + usual_extent(many));
  const Split a = split_by_extent(few, limit);
  const Split b = split_by_extent(many, limit);
  pair_in_grid(a.small, b.small, std::max(a.extent + b.extent, 1e-30F), scratch, outbox);
  pair_crowds(a.small, b.large, scratch, outbox);
  pair_crowds(a.large, many, scratch, outbox);
}

void pair_circles(const Circles& movers, const Circles& targets, Scratch& scratch,
                  PairReceiver& receiver) {
  // Crowds too large for the scratch memory go a part at a time. A mover and a target take two
  // boxes, up to three entries, a sketch with its cell, and up to six cells, and there is a little
  // besides.
  constexpr int bytes_each = 2 * sizeof(Box) + 14 * sizeof(int);
  const int free = static_cast<int>(std::min<std::size_t>(scratch.available(), 1 << 28));
  const int most = std::max(16, (free - 2048) / bytes_each);
  Outbox outbox{receiver};
  for (int mover = 0; mover < movers.size(); mover += most) {
    for (int target = 0; target < targets.size(); target += most) {
      const Scratch::Scope scope{scratch};
      const Boxes some_movers = boxes_around(movers, mover, most, 0, scratch);
      pair_crowds(some_movers, boxes_around(targets, target, most, ~0, scratch), scratch, outbox);
    }
  }
  outbox.flush();
}

}  // namespace
}  // namespace afterglow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace afterglow {

HWY_EXPORT(pair_circles);

bool detail::boxes_overlap(Circle a, Circle b) {
  const auto starts_by_end_of = [](Circle one, Circle other, float Vec2::* axis) {
    return one.position.*axis + std::min(one.velocity.*axis, 0.0F) - one.radius <=
           other.position.*axis + std::max(other.velocity.*axis, 0.0F) + other.radius;
  };
  return starts_by_end_of(a, b, &Vec2::x) && starts_by_end_of(b, a, &Vec2::x) &&
         starts_by_end_of(a, b, &Vec2::y) && starts_by_end_of(b, a, &Vec2::y);
}

void detail::find_pairs(Circles movers, Circles targets, Scratch& scratch, PairReceiver& receiver) {
  for (const Circles& crowd : {movers, targets}) {
    ensure((crowd.velocity.empty() || crowd.velocity.size() == crowd.position.size()) &&
               (crowd.radii.empty() || crowd.radii.size() == crowd.position.size()),
           "a crowd's velocities and radii are as many as its positions, or left out");
  }
  HWY_DYNAMIC_DISPATCH(pair_circles)(movers, targets, scratch, receiver);
}

}  // namespace afterglow
#endif
