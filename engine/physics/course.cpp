#include "afterglow/physics/course.hpp"

#include "afterglow/core/ensure.hpp"

namespace afterglow::physics {
namespace {

constexpr float most_cells_a_side = 128;

Rect around(std::span<const Solid> solids) {
  Vec2 low{never, never};
  Vec2 high = -low;
  for (const Solid& solid : solids) {
    const Rect bounds = bounds_of(solid.shape);
    low = {std::min(low.x, bounds.corner.x), std::min(low.y, bounds.corner.y)};
    high = {std::max(high.x, bounds.end().x), std::max(high.y, bounds.end().y)};
  }
  return {low, high - low};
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

  // A counting sort, which fills each run from its end.
  starts_.resize(columns_ * (last.row + 1) + 1);
  for (const Solid& solid : solids_) {
    for_each_cell_near(solid.shape, [&](int cell) { ++starts_[cell]; });
  }
  for (std::size_t cell = 1; cell < starts_.size(); ++cell) starts_[cell] += starts_[cell - 1];
  members_.resize(starts_.back());
  for (int index = static_cast<int>(solids_.size()) - 1; index >= 0; --index) {
    for_each_cell_near(solids_[index].shape, [&](int cell) { members_[--starts_[cell]] = index; });
  }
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
