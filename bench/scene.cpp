#include "bench/scene.hpp"

#include <algorithm>
#include <chrono>

namespace afterglow::bench {

Report measure(Schedule schedule, const std::function<void()>& step) {
  for (int done = 0; done < schedule.warm_up; ++done) step();
  std::vector<double> samples(schedule.steps / schedule.batch);
  for (double& sample : samples) {
    const auto start = std::chrono::steady_clock::now();
    for (int done = 0; done < schedule.batch; ++done) step();
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
    sample = took.count() / schedule.batch;
  }
  std::ranges::sort(samples);
  return {.ms = samples[samples.size() / 2], .p99 = samples[samples.size() * 99 / 100]};
}

}  // namespace afterglow::bench
