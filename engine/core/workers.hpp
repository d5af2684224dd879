#pragma once

#include <memory>

namespace afterglow {

/// A fork-join pool. Its threads sleep between runs, and a run allocates nothing. As wasm, the
/// caller does all the work.
class Workers {
 public:
  /// `threads` includes the caller's. 0 means one for each core, up to eight.
  explicit Workers(int threads = 0);
  ~Workers();

  int threads() const { return threads_; }

  /// Calls `work(job, thread)` for every job in [0, jobs), in any order, and returns when all are
  /// done. No two calls at once have the same `thread`. One run at a time.
  template <class Work>
  void run(int jobs, const Work& work) {
    run(jobs, &work, [](const void* erased, int job, int thread) {
      (*static_cast<const Work*>(erased))(job, thread);
    });
  }

 private:
  using Call = void (*)(const void* work, int job, int thread);
  class Crew;

  void run(int jobs, const void* work, Call call);

  int threads_ = 1;
  std::unique_ptr<Crew> crew_;  ///< Null when the caller works alone.
};

}  // namespace afterglow
