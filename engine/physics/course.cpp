#include "afterglow/physics/course.hpp"

#include "afterglow/core/bounds.hpp"
#include "afterglow/core/counting_sort.hpp"
#include "afterglow/core/ensure.hpp"

namespace afterglow::physics {
namespace {

constexpr float most_cells_a_side = 128;

Rect around(std::span<const Solid> solids) {
  Bounds all;
  for (const Solid& solid : solids) {
    const Rect bounds = bounds_of(solid.shape);
    all.add(bounds.corner);
    all.add(bounds.end());
  }
  return all.rect();
}

}  // namespace

Course::Course(std::vector<Solid> solids, float largest_ball_radius)
    : solids_(std::move(solids)), largest_ball_radius_(largest_ball_radius) {
  ensure(largest_ball_radius > 0, "a course needs the radius of its largest ball");
  if (solids_.empty()) return;
  area_ = around(solids_);
  cell_size_ =
      std::max(2 * largest_ball_radius, std::max(area_.size.x, area_.size.y) / most_cells_a_side);
  stride_ = cell_size_ / 2;
  const float reach = largest_ball_radius + stride_;
  area_ = area_.grown(reach);
  const Cell last = cell_at(area_.end());
  columns_ = last.column + 1;

  const auto for_each_cell_near = [&](const Shape& shape, auto visit) {
    const Rect bounds = bounds_of(shape).grown(reach);
    const Cell low = cell_at(bounds.corner);
    const Cell high = cell_at(bounds.end());
    for (int row = low.row; row <= high.row; ++row) {
      for (int column = low.column; column <= high.column; ++column) {
        const Vec2 middle = area_.corner + Vec2{column + 0.5F, row + 0.5F} * cell_size_;
        const float to_corner = cell_size_ * 0.71F;
        if (gap_between(shape, middle, reach).size < to_corner) visit(row * columns_ + column);
      }
    }
  };

  std::vector<int> cells;
  std::vector<int> solid_of;
  for (int index = 0; index < std::ssize(solids_); ++index) {
    for_each_cell_near(solids_[index].shape, [&](int cell) { cells.push_back(cell); });
    solid_of.resize(cells.size(), index);
  }
  starts_.resize(columns_ * (last.row + 1) + 2);
  members_.resize(cells.size());
  counting_sort(starts_, std::span{cells},
                [&](int slot, int at) { members_[slot] = solid_of[at]; });
}

Course::Cell Course::cell_at(Vec2 point) const {
  const Vec2 place = (area_.clamp(point) - area_.corner) / cell_size_;
  return {static_cast<int>(place.x), static_cast<int>(place.y)};
}

std::span<const std::int32_t> Course::near(Vec2 point) const {
  if (starts_.empty() || !area_.contains(point)) return {};
  const Cell cell = cell_at(point);
  const int index = cell.row * columns_ + cell.column;
  return {members_.data() + starts_[index], members_.data() + starts_[index + 1]};
}

}  // namespace afterglow::physics
