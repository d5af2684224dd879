// What the inspector asks of a state: how full its pools are, and what in it can be hit.
#pragma once

#include <span>

#include "afterglow/core/maths.hpp"
#include "afterglow/core/reflect.hpp"

namespace afterglow {

struct PoolUse {
  std::string_view name;
  int size = 0;
  int capacity = 0;
  int refusals = 0;
};

/// Shapes are in the picture's units.
class Inspection {
 public:
  virtual ~Inspection() = default;

  virtual void pool(const PoolUse& use) = 0;
  virtual void line(Vec2 from, Vec2 to) = 0;

  void circle(Vec2 centre, float radius);
  void polygon(std::span<const Vec2> corners);
  void box(Rect area);
};

/// Reports each pool among a state's fields, and a circle for every row that has a `position` and
/// a `radius`.
template <class State>
void inspect_pools(const State& state, Inspection& inspection) {
  auto name = field_names<State>.begin();
  for_each_field(state, [&](const auto& field) {
    if constexpr (requires { field.refusals(); }) {
      inspection.pool({*name, field.size(), field.capacity, field.refusals()});
      if constexpr (requires { inspection.circle(field[0].position, field[0].radius); }) {
        for (const auto row : field) inspection.circle(row.position, row.radius);
      }
    }
    ++name;
  });
}

}  // namespace afterglow
