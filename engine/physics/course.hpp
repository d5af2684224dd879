// The things that stand still, sorted into a grid. Built while loading, and kept with the rules.
#pragma once

#include <span>
#include <vector>

#include "afterglow/physics/bodies.hpp"

namespace afterglow::physics {

enum class Role : std::uint8_t {
  wall,
  sensor,  ///< Reports a ball that comes to touch it, and lets it by.
  /// A wall from one side and a sensor from the other. A segment that is drawn from left to right
  /// lets balls up; an arc lets them in.
  gate,
};

struct Solid {
  Shape shape;
  Role role = Role::wall;
  Material material;
  Layers layers = 1;
};

class Course {
 public:
  Course() = default;
  Course(std::vector<Solid> solids, float largest_ball_radius);

  std::span<const Solid> solids() const { return solids_; }
  float largest_ball_radius() const { return largest_ball_radius_; }

  /// In order, the solids that a ball could touch by moving `stride()` from `point`, and others.
  std::span<const std::int32_t> near(Vec2 point) const;
  float stride() const { return stride_; }

 private:
  struct Cell {
    int column = 0;
    int row = 0;
  };
  /// The nearest, for a point that is off the grid.
  Cell cell_at(Vec2 point) const;

  std::vector<Solid> solids_;
  float largest_ball_radius_ = never;
  float stride_ = 1e9F;
  Rect area_;
  float cell_size_ = 1;
  int columns_ = 0;
  std::vector<std::int32_t> starts_;  ///< Where each cell's run of `members_` begins.
  std::vector<std::int32_t> members_;
};

}  // namespace afterglow::physics
