#include "afterglow/physics/crowd_parts.hpp"

#include <array>

#include "afterglow/core/vector_targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "afterglow/physics/crowd_parts.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace afterglow::physics::crowd::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Multiply, then add, throughout: a fused MulAdd rounds differently on wasm.
using FloatTag = hn::CappedTag<float, widest_vector>;
using Floats = hn::Vec<FloatTag>;
constexpr int lanes = hn::MaxLanes(FloatTag{});

/// A pile would ring like a jelly. So balls that gravity could stop within `settling_seconds` lose
/// `settling_rate` of their speed a second, which a bounce's height does not show.
constexpr float settling_seconds = 0.06F;
constexpr float settling_rate = 6;
/// The shares of a rest's depth and closing speed that one substep answers. A close-packed pile is
/// stable while stiffness + 2 × damping is under 4/3.
constexpr float stiffness = 0.65F;
constexpr float damping = 0.2F;

HWY_INLINE Floats splat(float value) { return hn::Set(FloatTag{}, value); }
HWY_INLINE Floats load(const float* from) { return hn::Load(FloatTag{}, from); }
HWY_INLINE void store(Floats values, float* into) { hn::Store(values, FloatTag{}, into); }
// Min and Max treat -0 and +0 differently on different processors.
HWY_INLINE Floats least(Floats a, Floats b) { return hn::IfThenElse(hn::Lt(a, b), a, b); }
HWY_INLINE Floats held(Floats value, Floats low, Floats high) {
  return least(hn::IfThenElse(hn::Lt(value, low), low, value), high);
}

/// Some balls along one axis.
struct Axis {
  Floats place, speed;

  HWY_INLINE void glide(Floats kept, float seconds) {
    speed = hn::Mul(speed, kept);
    place = hn::Add(place, hn::Mul(speed, splat(seconds)));
  }

  /// Holds them within [low, high].
  HWY_INLINE void bounce(Floats low, Floats high, float restitution, float calm) {
    const auto leaving = hn::Or(hn::And(hn::Le(place, low), hn::Lt(speed, splat(0))),
                                hn::And(hn::Ge(place, high), hn::Gt(speed, splat(0))));
    const Floats back = hn::IfThenElseZero(hn::Ge(hn::Abs(speed), splat(calm)),
                                           hn::Mul(speed, splat(-restitution)));
    place = held(place, low, high);
    speed = hn::IfThenElse(leaving, back, speed);
  }
};

void move(const Columns& columns, int count, const CrowdOptions& shared, float seconds,
          float calm) {
  const Columns balls = columns;
  const CrowdOptions options = shared;
  const Floats slow = splat(options.collide ? square(options.gravity * settling_seconds) : 0);
  const Floats settled = splat(1 / (1 + settling_rate * seconds));
  const Vec2 corner = options.box.corner;
  const Vec2 end = options.box.end();
  const Floats top_speed = splat(options.top_speed);
  for (int at = 0; at < count; at += lanes) {
    const Floats radius = load(balls.radius + at);
    Axis x{load(balls.x + at), load(balls.speed_x + at)};
    Axis y{load(balls.y + at), load(balls.speed_y + at)};
    const Floats speed = hn::Add(hn::Mul(x.speed, x.speed), hn::Mul(y.speed, y.speed));
    const Floats kept = hn::IfThenElse(hn::Lt(speed, slow), settled, splat(1));
    x.glide(kept, seconds);
    y.glide(kept, seconds);
    const Floats falling = y.speed;
    x.bounce(hn::Add(splat(corner.x), radius), hn::Sub(splat(end.x), radius),
             options.wall_restitution, calm);
    y.bounce(hn::Add(splat(corner.y), radius), hn::Sub(splat(end.y), radius),
             options.floor_restitution, calm);
    const Floats grip =
        hn::IfThenElseZero(hn::Gt(falling, y.speed),
                           hn::Mul(hn::Sub(falling, y.speed), splat(options.floor_friction)));
    x.speed = hn::Sub(x.speed, held(x.speed, hn::Neg(grip), grip));
    y.speed = hn::Add(y.speed, splat(options.gravity * seconds));
    store(x.place, balls.x + at);
    store(y.place, balls.y + at);
    store(held(x.speed, hn::Neg(top_speed), top_speed), balls.speed_x + at);
    store(held(y.speed, hn::Neg(top_speed), top_speed), balls.speed_y + at);
  }
}

void find_cells(const Columns& balls, int count, const Cells& cells, std::int32_t* into) {
  const hn::RebindToSigned<FloatTag> ints;
  const auto line = [&](const float* place, float from, int last) HWY_ATTR {
    const Floats exact = hn::Mul(hn::Sub(load(place), splat(from)), splat(cells.per_unit));
    return hn::ConvertInRangeTo(ints, held(exact, splat(0), splat(static_cast<float>(last))));
  };
  for (int at = 0; at < count; at += lanes) {
    const auto column = line(balls.x + at, cells.corner.x, cells.columns - 3);
    const auto row = line(balls.y + at, cells.corner.y, cells.rows - 2);
    const auto cell = hn::Add(hn::Mul(row, hn::Set(ints, cells.columns)), column);
    hn::Store(hn::Add(cell, hn::Set(ints, 1)), ints, into + at);
  }
}

/// Pairs of balls that overlap, in an order that the vector's width does not change.
struct Pairs {
  /// From one row of cells. It bounds the time that a heap of balls in one place can take.
  static constexpr int most_neighbours = 24;
  static constexpr int enough = 512;
  static constexpr int room = enough + 2 * most_neighbours + widest_vector;

  std::array<std::int32_t, room> first, second;
  int count = 0;

  /// Starts afresh from `ball`, and returns where it stopped.
  HWY_INLINE int find(const Relaxation& relaxation, int ball, int end) {
    const hn::CappedTag<float, 8> floats;
    const hn::RebindToSigned<decltype(floats)> ints;
    const Columns balls = relaxation.before;
    const Cells cells = relaxation.cells;
    const std::int32_t* cell_of = relaxation.cell_of;
    int found = 0;
    for (; ball < end && found < enough; ++ball) {
      const auto x = hn::Set(floats, balls.x[ball]);
      const auto y = hn::Set(floats, balls.y[ball]);
      const auto radius = hn::Set(floats, balls.radius[ball]);
      const auto among = [&](int from, int to) HWY_ATTR {
        to = std::min(to, from + most_neighbours);
        do {
          const auto across = hn::Sub(hn::LoadU(floats, balls.x + from), x);
          const auto down = hn::Sub(hn::LoadU(floats, balls.y + from), y);
          const auto reach = hn::Add(hn::LoadU(floats, balls.radius + from), radius);
          const auto close =
              hn::Lt(hn::Add(hn::Mul(across, across), hn::Mul(down, down)), hn::Mul(reach, reach));
          const auto others = hn::Add(hn::Iota(ints, 0), hn::Set(ints, from));
          const auto chosen =
              hn::And(hn::RebindMask(ints, close), hn::Lt(others, hn::Set(ints, to)));
          hn::StoreU(hn::Set(ints, ball), ints, &first[found]);
          hn::StoreU(hn::Compress(others, chosen), ints, &second[found]);
          found += static_cast<int>(hn::CountTrue(ints, chosen));
          from += static_cast<int>(hn::Lanes(floats));
        } while (from < to);
      };
      const std::int32_t* starts = cells.starts + cell_of[ball];
      among(ball + 1, starts[2]);
      among(starts[cells.columns - 1], starts[cells.columns + 2]);
    }
    count = found;
    return ball;
  }
};

struct Contact {
  Vec2 normal;  ///< From the first ball to the second.
  float depth;
  float closing;  ///< Their speed toward each other.
};

HWY_INLINE Contact contact_of(const Columns& balls, int a, int b) {
  const Vec2 gap{balls.x[b] - balls.x[a], balls.y[b] - balls.y[a]};
  const float apart = length(gap);
  const Vec2 normal = apart > 1e-6F ? gap * (1 / apart) : Vec2{0.6F, 0.8F};
  const Vec2 motion{balls.speed_x[a] - balls.speed_x[b], balls.speed_y[a] - balls.speed_y[b]};
  return {normal, balls.radius[a] + balls.radius[b] - apart, dot(motion, normal)};
}

HWY_INLINE void push_apart(const Relaxation& relaxation, int a, int b) {
  const Columns& balls = relaxation.after;
  const float share = square(balls.radius[b]) / (square(balls.radius[a]) + square(balls.radius[b]));
  const auto part = [&](float* x, float* y, Vec2 by) {
    x[a] -= by.x * share;
    y[a] -= by.y * share;
    x[b] += by.x * (1 - share);
    y[b] += by.y * (1 - share);
  };
  // Balls at rest are held apart by a damped spring. It goes by where they were before any push:
  // a pile whose forces followed the order of its pairs would seethe.
  if (relaxation.calm > 0) {
    const auto [normal, depth, closing] = contact_of(relaxation.before, a, b);
    if (std::abs(closing) < relaxation.calm) {
      const float push = depth * relaxation.per_second * stiffness + closing * damping;
      return part(balls.speed_x, balls.speed_y, normal * std::clamp(push, 0.0F, relaxation.calm));
    }
  }
  // Blows are taken one after another, so that they never add energy.
  const auto [normal, depth, closing] = contact_of(balls, a, b);
  part(balls.x, balls.y, normal * std::max(0.0F, depth));
  part(balls.speed_x, balls.speed_y,
       normal * (std::max(0.0F, closing) * (1 + relaxation.restitution)));
}

int relax(const Relaxation& shared, int first, int end) {
  const Relaxation relaxation = shared;
  Pairs pairs;
  int contacts = 0;
  while (first < end) {
    first = pairs.find(relaxation, first, end);
    contacts += pairs.count;
    for (int pair = 0; pair < pairs.count; ++pair) {
      push_apart(relaxation, pairs.first[pair], pairs.second[pair]);
    }
  }
  return contacts;
}

}  // namespace
}  // namespace afterglow::physics::crowd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace afterglow::physics::crowd {

HWY_EXPORT(move);
HWY_EXPORT(find_cells);
HWY_EXPORT(relax);

void move(const Columns& balls, int count, const CrowdOptions& options, float seconds, float calm) {
  HWY_DYNAMIC_DISPATCH(move)(balls, count, options, seconds, calm);
}

void find_cells(const Columns& balls, int count, const Cells& cells, std::int32_t* into) {
  HWY_DYNAMIC_DISPATCH(find_cells)(balls, count, cells, into);
}

int relax(const Relaxation& relaxation, int first, int end) {
  return HWY_DYNAMIC_DISPATCH(relax)(relaxation, first, end);
}

}  // namespace afterglow::physics::crowd
#endif
