#include "games/breakout/rules/steps.hpp"

namespace afterglow::breakout {
namespace {

using Timers = List<Timer, brick_cells>;

void cancel(Timers& timers, int cell) {
  timers.remove_if([cell](Timer timer) { return timer.cell == cell; });
}

void set_timer(Timers& timers, int cell, float seconds) {
  timers.push({static_cast<std::int16_t>(cell), static_cast<std::int16_t>(ticks_in(seconds))});
}

/// Counts a tick off each, and calls `ring` for those that run out. It may set and cancel timers.
void run_timers(Timers& timers, auto ring) {
  for (Timer& timer : timers) --timer.left;
  const auto next_due = [&] {
    return std::ranges::find_if(timers, [](Timer timer) { return timer.left <= 0; });
  };
  for (const Timer* timer = next_due(); timer != timers.end(); timer = next_due()) {
    const int cell = timer->cell;
    cancel(timers, cell);
    ring(cell);
  }
}

Event about(const Wall& wall, int cell, int value = 0) {
  return {.at = wall.area(cell).centre(), .subject = cell, .value = value};
}

bool has_room(const State& state, const Rules& rules, int column, int row, int width) {
  if (row < 0 || row >= brick_rows || column < 0 || column + width > columns) return false;
  for (int offset = 0; offset < width; ++offset) {
    if (state.wall.brick_at(column + offset, row) >= 0) return false;
  }
  const Rect area = area_of(row * columns + column, width);
  const Rect inside = court_in(state, rules);
  return inside.contains(area.corner) && inside.contains(area.end()) &&
         std::ranges::none_of(state.balls, [&](const Ball& ball) {
           return area.grown(ball_radius + 1).contains(ball.body.position);
         });
}

void grow_around(Play play, int cell) {
  Wall& wall = play.state.wall;
  const Brick sprout{.width = wall.bricks[cell].width, .colour = wall.bricks[cell].colour};
  for (const int down : {-1, 0, 1}) {
    for (const int across : {-1, 0, 1}) {
      const int column = cell % columns + across * sprout.width;
      const int row = cell / columns + down;
      if ((across == 0 && down == 0) ||
          !has_room(play.state, play.rules, column, row, sprout.width)) {
        continue;
      }
      wall.add(row * columns + column, sprout);
      play.work.emit(Happening::grew, about(wall, row * columns + column));
    }
  }
}

}  // namespace

int multiplier(const State& state, const Rules& rules) {
  return std::min<int>(1 + state.combo / rules.score.combo_step, rules.score.most_multiplier);
}

void build_wall(State& state, const Level& level) {
  Wall& wall = state.wall;
  wall = {};
  state.fuses.clear();
  state.wounds.clear();
  wall.layers[inner_left] = wall.layers[inner_right] = level.narrow ? hard_layer : 0;
  List<std::int16_t, brick_cells> vacant;
  for (const auto& [cell, brick] : level.bricks) {
    wall.add(cell, brick);
    if (must_clear(brick.kind) && brick.bonus == Bonus::none) {
      vacant.push(static_cast<std::int16_t>(cell));
    }
  }
  for (const Bonus bonus : level.scattered) {
    if (vacant.empty()) break;
    std::swap(vacant[state.random.below(vacant.size())], vacant.back());
    wall.bricks[vacant.back()].bonus = bonus;
    vacant.pop();
  }
  state.bricks_at_start = wall.remaining;
}

bool damage_brick(Play play, int cell) {
  const auto [state, rules, work] = play;
  Brick& brick = state.wall.bricks[cell];
  if (!must_clear(brick.kind)) {
    work.emit(Happening::deflected, about(state.wall, cell));
    return false;
  }
  if (brick.hits == 1) {
    break_brick(play, cell);
    return true;
  }
  --brick.hits;
  if (brick.kind == Kind::healing) {
    cancel(state.wounds, cell);
    set_timer(state.wounds, cell, rules.bricks.heal);
  }
  work.emit(Happening::damaged, about(state.wall, cell));
  return true;
}

void break_brick(Play play, int cell) {
  const auto [state, rules, work] = play;
  const Brick brick = state.wall.bricks[cell];
  state.wall.remove(cell);
  cancel(state.fuses, cell);
  cancel(state.wounds, cell);

  const int points = rules.score.brick * brick.strength * multiplier(state, rules);
  state.score += points;
  ++state.combo;
  state.drought = state.last_lightning = 0;
  state.speed = mix(state.speed, rules.ball.top_speed * cell_size, rules.ball.gain);
  const Event event = about(state.wall, cell, points);
  work.emit(Happening::broken, event);

  if (brick.bonus != Bonus::none) {
    state.capsules.push({event.at, brick.bonus});
  } else if (state.has(Bonus::gold_shower)) {
    state.capsules.push({event.at, Bonus::points_1000});
  }
  if (brick.kind == Kind::explosive) blast_around(play, cell);
  if (brick.kind == Kind::growing) grow_around(play, cell);
}

void blast_around(Play play, int cell) {
  const auto [state, rules, work] = play;
  work.emit(Happening::exploded, about(state.wall, cell));
  const int first = cell % columns;
  for (int row = cell / columns - 1; row <= cell / columns + 1; ++row) {
    for (int column = first - 1; column <= first + state.wall.bricks[cell].width; ++column) {
      const int other = state.wall.brick_at(column, row);
      if (other < 0 || !must_clear(state.wall.bricks[other].kind)) continue;
      if (std::ranges::find(state.fuses, other, &Timer::cell) != state.fuses.end()) continue;
      set_timer(state.fuses, other, rules.bricks.fuse);
    }
  }
}

void tend_bricks(Play play) {
  const auto [state, rules, work] = play;
  run_timers(state.fuses, [&](int cell) { break_brick(play, cell); });
  run_timers(state.wounds, [&](int cell) {
    Brick& brick = state.wall.bricks[cell];
    if (++brick.hits < brick.strength) set_timer(state.wounds, cell, rules.bricks.heal);
    work.emit(Happening::healed, about(state.wall, cell));
  });
}

}  // namespace afterglow::breakout
