#include "afterglow/core/workers.hpp"

#include <gtest/gtest.h>

#include <array>
#include <atomic>
#include <latch>

#include "afterglow/core/allocations.hpp"

namespace afterglow {
namespace {

TEST(Workers, DoEveryJobOnceBeforeReturningAndAllocateNothing) {
  for (const int threads : {1, 2, 5}) {
    Workers workers{threads};
    const AllocationCounter allocations;
    for (int round = 0; round < 500; ++round) {
      std::array<int, 17> done{};
      const int jobs = round % 18;
      workers.run(jobs, [&](int job, int) { ++done[job]; });
      for (int job = 0; job < 17; ++job) ASSERT_EQ(done[job], job < jobs ? 1 : 0);
    }
    EXPECT_EQ(allocations.count(), 0);
  }
}

TEST(Workers, RunJobsAtOnceEachWithItsOwnThreadNumber) {
  Workers workers{4};
  std::latch together{4};
  std::atomic<int> seen = 0;
  workers.run(4, [&](int, int thread) {
    seen |= 1 << thread;
    together.arrive_and_wait();
  });
  EXPECT_EQ(seen, 0b1111);
}

}  // namespace
}  // namespace afterglow
