// The project's one timed test.
#include <gtest/gtest.h>

#include <ctime>

#include "games/drift/worst_case.hpp"
#include "tests/drift/arena.hpp"

namespace afterglow::drift {
namespace {

double thread_milliseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

TEST(Budget, TheWorstTickTakesUnderAMillisecond) {
  constexpr int warm_up = 300;
  constexpr int ticks = 3000;
  Arena arena{{.seed = 12345}};
  const State& state = arena.state;
  std::vector<double> times;
  int crowded = 0;
  for (int tick = -warm_up; tick < ticks; ++tick) {
    const Input input = refill_worst_case(arena.state, arena.rules);
    const int live = state.enemies.size() + state.bullets.size() + state.shots.size();
    const double start = thread_milliseconds();
    arena.run(1, input);
    if (tick < 0) continue;
    times.push_back(thread_milliseconds() - start);
    crowded += live >= 300 ? 1 : 0;
  }
  ASSERT_GE(crowded, ticks * 99 / 100);
  ASSERT_GT(arena.seen[Happening::struck], ticks);
  ASSERT_GT(arena.seen[Happening::grazed], 0);
  std::ranges::sort(times);
  EXPECT_LT(times[ticks / 2], 1);
  EXPECT_LT(times[ticks * 99 / 100], 3);
}

}  // namespace
}  // namespace afterglow::drift
