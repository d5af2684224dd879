#pragma once

#include <string>

#include "afterglow/shell/host.hpp"

namespace afterglow::sdl {

/// Each block is a file.
class FolderStorage : public Storage {
 public:
  /// The path is UTF-8 and ends with a separator. With none, nothing is found and nothing is kept.
  explicit FolderStorage(std::string folder) : folder_(std::move(folder)) {}

  std::optional<Bytes> read(std::string_view name) override;
  bool write(std::string_view name, ByteView bytes) override;
  bool rename(std::string_view from, std::string_view to) override;
  void remove(std::string_view name) override;

  /// Keeps other copies of the game from writing, until it ends or the process does.
  class Lock {
   public:
    explicit Lock(const FolderStorage& storage);
    Lock(const Lock&) = delete;
    ~Lock();

   private:
    int file_ = -1;
  };

 private:
  std::string path(std::string_view name) const;

  std::string folder_;
};

}  // namespace afterglow::sdl
