#include "afterglow/physics/crowd.hpp"

#include <atomic>
#include <optional>
#include <tuple>

#include "afterglow/core/counting_sort.hpp"
#include "afterglow/physics/crowd_parts.hpp"

namespace afterglow::physics {
namespace {

using namespace crowd;

/// Sparse crowds get larger cells, so that memory and time go by the number of balls.
constexpr int most_cells_a_ball = 4;
/// Strips of cells are shared out among the threads.
constexpr int strip_rows = 8;
/// With fewer contacts than this in a substep, handing the balls to other cores costs more than it
/// saves. So many balls that touch nothing count as one contact.
constexpr int fewest_for_threads = 2000;
constexpr int balls_a_contact = 64;

template <class T>
T* take_column(Scratch& scratch, int count) {
  const std::span column = scratch.take<T>(count + widest_vector);
  std::ranges::fill(column.last(widest_vector), T{});
  return column.data();
}

Columns take_columns(Scratch& scratch, int count) {
  return {take_column<float>(scratch, count), take_column<float>(scratch, count),
          take_column<float>(scratch, count), take_column<float>(scratch, count),
          take_column<float>(scratch, count), take_column<std::int32_t>(scratch, count)};
}

Cells take_cells(Scratch& scratch, int count, Rect box, float diameter) {
  const float budget = static_cast<float>(most_cells_a_ball * count + 64);
  const float side = std::max({diameter, std::sqrt(box.size.x * box.size.y / budget),
                               (box.size.x + box.size.y) * 4 / budget});
  const int columns = static_cast<int>(box.size.x / side) + 3;
  const int rows = static_cast<int>(box.size.y / side) + 2;
  return {box.corner, 1 / side, columns, rows,
          take_column<std::int32_t>(scratch, columns * rows + 2)};
}

/// Keeps a crowd sorted by cell, and its balls apart.
class Relaxer {
 public:
  Relaxer(const Columns& balls, int count, const CrowdOptions& options, Workspace& work)
      : count_(count),
        workers_(work.workers),
        cell_of_(take_column<std::int32_t>(work.scratch, count)),
        sorted_cell_of_(take_column<std::int32_t>(work.scratch, count)),
        order_(take_column<std::int32_t>(work.scratch, count)) {
    const float diameter = 2 * std::ranges::max(std::span{balls.radius, balls.radius + count});
    const float per_second = static_cast<float>(options.substeps) / options.seconds;
    // The bottom of a pile stops all that gravity adds to the layers above it in a substep. That
    // must not be taken for a blow, even along a chain of balls that bears more than its share.
    const float layers = std::min(static_cast<float>(count) * diameter / options.box.size.x,
                                  options.box.size.y / diameter);
    relaxation_ = {.before = take_columns(work.scratch, count),
                   .after = balls,
                   .cell_of = sorted_cell_of_,
                   .cells = take_cells(work.scratch, count, options.box, diameter),
                   .per_second = per_second,
                   .restitution = options.restitution,
                   .calm = 3 * (layers + 2) * options.gravity / per_second};
  }

  float calm() const { return relaxation_.calm; }

  int push_apart() {
    sort();
    const Cells& cells = relaxation_.cells;
    const int strips = (cells.rows + strip_rows - 1) / strip_rows;
    const auto start_of = [&](int strip) {
      return cells.starts[std::min(strip * strip_rows, cells.rows) * cells.columns];
    };
    // A strip reaches into the next and no further, so every other one can be done at once.
    std::atomic<int> contacts = 0;
    for (const int parity : {0, 1}) {
      const int jobs = (strips + 1 - parity) / 2;
      const auto work = [&](int job, int /*thread*/) {
        const int strip = 2 * job + parity;
        contacts += relax(relaxation_, start_of(strip), start_of(strip + 1));
      };
      if (last_contacts_ + count_ / balls_a_contact >= fewest_for_threads) {
        workers_.run(jobs, work);
      } else {
        for (int job = 0; job < jobs; ++job) work(job, 0);
      }
    }
    return last_contacts_ = contacts;
  }

 private:
  void sort() {
    const auto [before, after, cells] =
        std::tuple{relaxation_.before, relaxation_.after, relaxation_.cells};
    const int count = count_;
    const int cell_count = cells.columns * cells.rows;
    find_cells(after, count, cells, cell_of_);
    counting_sort({cells.starts, cells.starts + cell_count + 2},
                  std::span{cell_of_, cell_of_ + count},
                  [order = order_](int slot, int ball) { order[slot] = ball; });

    const auto reorder = [&](auto* column, auto* sorted) {
      for (int ball = 0; ball < count; ++ball) sorted[ball] = column[order_[ball]];
      std::copy_n(sorted, count, column);
    };
    reorder(after.x, before.x);
    reorder(after.y, before.y);
    reorder(after.speed_x, before.speed_x);
    reorder(after.speed_y, before.speed_y);
    reorder(after.radius, before.radius);
    reorder(after.origin, before.origin);
    reorder(cell_of_, sorted_cell_of_);
  }

  int count_;
  int last_contacts_ = 0;
  Workers& workers_;
  std::int32_t* cell_of_;
  std::int32_t* sorted_cell_of_;
  std::int32_t* order_;
  Relaxation relaxation_{};
};

}  // namespace

int step(const Crowd& crowd, const CrowdOptions& options, Workspace& work) {
  ensure(crowd.velocity.size() == crowd.position.size() &&
             crowd.radius.size() == crowd.position.size(),
         "a crowd's spans are of one length");
  ensure(options.substeps > 0 && options.seconds > 0, "a crowd's step takes some time");
  const int count = static_cast<int>(crowd.position.size());
  if (count == 0) return 0;

  const Scratch::Scope scope{work.scratch};
  const Columns balls = take_columns(work.scratch, count);
  for (int ball = 0; ball < count; ++ball) {
    balls.x[ball] = crowd.position[ball].x;
    balls.y[ball] = crowd.position[ball].y;
    balls.speed_x[ball] = crowd.velocity[ball].x;
    balls.speed_y[ball] = crowd.velocity[ball].y;
    balls.radius[ball] = crowd.radius[ball];
    balls.origin[ball] = ball;
  }

  int contacts = 0;
  std::optional<Relaxer> relaxer;
  if (options.collide) relaxer.emplace(balls, count, options, work);
  const float seconds = options.seconds / static_cast<float>(options.substeps);
  const float calm = relaxer ? relaxer->calm() : 9 * options.gravity * seconds;
  for (int substep = 0; substep < options.substeps; ++substep) {
    move(balls, count, options, seconds, calm);
    if (relaxer) contacts += relaxer->push_apart();
  }
  move(balls, count, options, 0, calm);  // Some may have been pushed out of the box.

  for (int ball = 0; ball < count; ++ball) {
    crowd.position[balls.origin[ball]] = {balls.x[ball], balls.y[ball]};
    crowd.velocity[balls.origin[ball]] = {balls.speed_x[ball], balls.speed_y[ball]};
  }
  return contacts;
}

}  // namespace afterglow::physics
