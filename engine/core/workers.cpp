#include "afterglow/core/workers.hpp"

#ifndef __EMSCRIPTEN__
#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>
#endif

namespace afterglow {

#ifdef __EMSCRIPTEN__

class Workers::Crew {
 public:
  void run(int /*jobs*/, const void* /*work*/, Call /*call*/) {}
};

Workers::Workers(int /*threads*/) {}

#else

class Workers::Crew {
 public:
  explicit Crew(int threads) {
    for (int thread = 1; thread < threads; ++thread) {
      threads_.emplace_back([this, thread] { serve(thread); });
    }
  }

  ~Crew() {
    {
      const std::scoped_lock lock{mutex_};
      closing_ = true;
    }
    posted_.notify_all();
    for (std::thread& thread : threads_) thread.join();
  }

  /// Waits for the jobs and not for the threads, so one that is slow to wake holds nothing up.
  void run(int jobs, const void* work, Call call) {
    std::unique_lock lock{mutex_};
    work_ = work;
    call_ = call;
    jobs_ = unfinished_ = jobs;
    next_ = 0;
    lock.unlock();
    posted_.notify_all();
    lock.lock();
    take_jobs(lock, 0);
    lock.unlock();
    // The last jobs are usually done sooner than a sleeping thread could be woken.
    const auto enough = std::chrono::steady_clock::now() + std::chrono::microseconds{100};
    for (int left = unfinished_; left > 0; left = unfinished_) {
      if (std::chrono::steady_clock::now() > enough) unfinished_.wait(left);
    }
  }

 private:
  void serve(int thread) {
    std::unique_lock lock{mutex_};
    while (!closing_) {
      take_jobs(lock, thread);
      posted_.wait(lock, [&] { return closing_ || next_ < jobs_; });
    }
  }

  void take_jobs(std::unique_lock<std::mutex>& lock, int thread) {
    while (next_ < jobs_) {
      const int job = next_++;
      lock.unlock();
      call_(work_, job, thread);
      lock.lock();
      if (--unfinished_ == 0) unfinished_.notify_one();
    }
  }

  std::mutex mutex_;
  std::condition_variable posted_;
  const void* work_ = nullptr;
  Call call_ = nullptr;
  int jobs_ = 0;
  int next_ = 0;
  std::atomic<int> unfinished_ = 0;
  bool closing_ = false;
  std::vector<std::thread> threads_;
};

Workers::Workers(int threads) {
  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  threads_ = threads > 0 ? threads : std::clamp(cores, 1, 8);
  if (threads_ > 1) crew_ = std::make_unique<Crew>(threads_);
}

#endif

Workers::~Workers() = default;

void Workers::run(int jobs, const void* work, Call call) {
  if (crew_ != nullptr && jobs > 1) return crew_->run(jobs, work, call);
  for (int job = 0; job < jobs; ++job) call(work, job, 0);
}

}  // namespace afterglow
