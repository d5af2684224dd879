#include "afterglow/collide/circles.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <tuple>

#include "afterglow/collide/broad_phase.hpp"

namespace afterglow {
namespace {

struct Touch {
  bool happens;
  float time;
};

/// Solves |gap + motion × time| = reach. In doubles, no product of floats can overflow. It has no
/// branches, because among pairs that are close each would be a toss of a coin.
inline Touch first_touch(Circle a, Circle b) {
  const double gap_x = double{b.position.x} - a.position.x;
  const double gap_y = double{b.position.y} - a.position.y;
  const double motion_x = double{a.velocity.x} - b.velocity.x;
  const double motion_y = double{a.velocity.y} - b.velocity.y;
  const double reach = double{a.radius} + b.radius;

  const double clearance = gap_x * gap_x + gap_y * gap_y - reach * reach;
  const double speed_squared = motion_x * motion_x + motion_y * motion_y;
  // These forms of the discriminant and the root lose no digits to a long move.
  const double closing = gap_x * motion_x + gap_y * motion_y;
  const double aside = gap_x * motion_y - gap_y * motion_x;
  const double discriminant = speed_squared * (reach * reach) - aside * aside;
  const double divisor = closing + std::sqrt(std::abs(discriminant));

  const int apart = clearance > 0;
  const int meet = int{discriminant >= 0} & int{divisor >= clearance};
  const int real =
      int{std::isfinite(clearance + speed_squared)} & int{std::min(a.radius, b.radius) >= 0};
  const auto time = std::bit_cast<int>(static_cast<float>(clearance / divisor));
  return {.happens = (real & (meet | (apart ^ 1))) != 0,
          .time = std::bit_cast<float>(time & -apart)};
}

/// Writes those of `pairs` that touch to the front of `hits`.
std::span<Hit> sweep_pairs(Circles movers, Circles targets, std::span<const detail::Pair> pairs,
                           std::span<Hit> hits) {
  std::size_t count = 0;
  for (const auto [mover, target] : pairs) {
    const Touch touch = first_touch(movers[mover], targets[target]);
    hits[count] = {mover, target, touch.time};
    count += touch.happens ? 1 : 0;
  }
  return hits.first(count);
}

/// Calls `keep(hit)` for every pair that touches, in no fixed order.
template <class Keep>
void for_each_hit(Circles movers, Circles targets, Scratch& scratch, Keep keep) {
  struct Sweeper final : detail::PairReceiver {
    Circles movers, targets;
    Keep keep;

    Sweeper(Circles movers, Circles targets, Keep keep)
        : movers(movers), targets(targets), keep(keep) {}

    void receive(std::span<const detail::Pair> pairs) override {
      std::array<Hit, detail::most_pairs_at_once> room;
      for (const Hit hit : sweep_pairs(movers, targets, pairs, room)) keep(hit);
    }
  } sweeper{movers, targets, keep};
  detail::find_pairs(movers, targets, scratch, sweeper);
}

bool before(Hit a, Hit b) {
  return std::tie(a.mover, a.time, a.target) < std::tie(b.mover, b.time, b.target);
}

/// Calls `fill(room)`, and holds on to only as many hits as it says that it wrote.
std::span<Hit> take_filled(Scratch& scratch, std::size_t room, auto fill) {
  std::size_t count = 0;
  {
    const Scratch::Scope scope{scratch};
    count = fill(scratch.take<Hit>(room));
  }
  return scratch.take<Hit>(count);
}

}  // namespace

std::optional<float> sweep(Circle a, Circle b) {
  // The boxes are rounded. Asking them here too keeps this in step with the bulk calls to the bit.
  if (!detail::boxes_overlap(a, b)) return std::nullopt;
  const Touch touch = first_touch(a, b);
  return touch.happens ? std::optional{touch.time} : std::nullopt;
}

std::span<const Hit> first_hits(Circles movers, Circles targets, Scratch& scratch) {
  return take_filled(scratch, movers.size(), [&](std::span<Hit> earliest) {
    // A bit for each mover, so that those which hit nothing cost nothing.
    const auto has_hit = scratch.take<std::uint32_t>((earliest.size() + 31) / 32);
    std::ranges::fill(has_hit, 0);
    for_each_hit(movers, targets, scratch, [=](Hit hit) {
      std::uint32_t& word = has_hit[hit.mover / 32];
      const std::uint32_t bit = 1U << (hit.mover % 32);
      if ((word & bit) == 0 || before(hit, earliest[hit.mover])) earliest[hit.mover] = hit;
      word |= bit;
    });
    std::size_t count = 0;
    for (std::size_t word = 0; word < has_hit.size(); ++word) {
      for (std::uint32_t bits = has_hit[word]; bits != 0; bits &= bits - 1) {
        earliest[count++] = earliest[word * 32 + std::countr_zero(bits)];
      }
    }
    return count;
  });
}

std::span<const Hit> all_hits(Circles movers, Circles targets, Scratch& scratch) {
  return take_filled(scratch, scratch.available() / 2 / sizeof(Hit), [&](std::span<Hit> hits) {
    std::size_t count = 0;
    // Once full, the list is a heap that drops its last hit, so the order of finding never shows.
    for_each_hit(movers, targets, scratch, [&](Hit hit) {
      if (count < hits.size()) {
        hits[count++] = hit;
        if (count == hits.size()) std::ranges::make_heap(hits, before);
      } else if (count > 0 && before(hit, hits.front())) {
        std::ranges::pop_heap(hits, before);
        hits.back() = hit;
        std::ranges::push_heap(hits, before);
      }
    });
    // A heap again, because std::sort would add kilobytes to a page.
    const std::span<Hit> found = hits.first(count);
    if (!std::ranges::is_sorted(found, before)) {
      std::ranges::make_heap(found, before);
      std::ranges::sort_heap(found, before);
    }
    return count;
  });
}

}  // namespace afterglow
