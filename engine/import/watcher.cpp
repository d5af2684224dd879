#include "afterglow/import/watcher.hpp"

#include <utility>

#include "afterglow/core/hash.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr auto look_every = 100ms;
/// An editor may empty or move a file before it writes it.
constexpr auto saving_settles = 20ms;

/// Changes when a file at or under a path is saved, added or removed.
std::uint64_t stamp_of(const fs::path& path) {
  std::error_code problem;
  if (!fs::is_directory(path, problem)) {
    const auto saved = fs::last_write_time(path, problem).time_since_epoch().count();
    return hash_of(path.native(), hash_of(fs::file_size(path, problem), saved));
  }
  std::uint64_t stamp = 0;
  for (fs::directory_iterator entry{path, problem}; entry != fs::directory_iterator{};
       entry.increment(problem)) {
    if (!entry->path().filename().string().starts_with('.')) stamp += stamp_of(entry->path());
  }
  return stamp;
}

std::uint64_t stamp_of_all(std::span<const fs::path> paths) {
  std::uint64_t stamp = 0;
  for (const fs::path& path : paths) stamp += stamp_of(path);
  return stamp;
}

}  // namespace

ContentWatcher::ContentWatcher(std::vector<fs::path> paths, std::function<Result<Node>()> read) {
  const std::uint64_t first = stamp_of_all(paths);
  thread_ =
      std::thread{[this, seen = first, paths = std::move(paths), read = std::move(read)] mutable {
        for (; !closing_; std::this_thread::sleep_for(look_every)) {
          const std::uint64_t stamp = stamp_of_all(paths);
          if (stamp == seen) continue;
          std::this_thread::sleep_for(saving_settles);
          if (stamp_of_all(paths) != stamp) continue;
          seen = stamp;
          Result<Node> content = read();
          const std::scoped_lock lock{mutex_};
          news_ = std::move(content);
        }
      }};
}

ContentWatcher::~ContentWatcher() {
  closing_ = true;
  thread_.join();
}

std::optional<Result<Node>> ContentWatcher::take() {
  const std::scoped_lock lock{mutex_};
  return std::exchange(news_, std::nullopt);
}

}  // namespace afterglow
