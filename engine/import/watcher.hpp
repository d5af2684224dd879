#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "afterglow/content/node.hpp"
#include "afterglow/core/result.hpp"

namespace afterglow {

/// Reads content again, on a thread of its own, whenever its files have been saved.
class ContentWatcher {
 public:
  /// `paths` are the files and folders that `read` imports.
  ContentWatcher(std::vector<std::filesystem::path> paths, std::function<Result<Node>()> read);
  ContentWatcher(const ContentWatcher&) = delete;
  ~ContentWatcher();

  /// What was read last, if that has not been taken yet.
  std::optional<Result<Node>> take();

 private:
  std::mutex mutex_;
  std::optional<Result<Node>> news_;
  std::atomic<bool> closing_ = false;
  std::thread thread_;
};

}  // namespace afterglow
