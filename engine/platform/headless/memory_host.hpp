// A host with no devices and no disk, for driving a whole shell from a test.
#pragma once

#include <string>
#include <vector>

#include "afterglow/shell/host.hpp"

namespace afterglow {

class MemoryStorage : public Storage {
 public:
  struct Block {
    std::string name;
    Bytes bytes;
  };

  std::vector<Block> blocks;

  std::optional<Bytes> read(std::string_view name) override;
  bool write(std::string_view name, ByteView bytes) override;
  bool rename(std::string_view from, std::string_view to) override;
  void remove(std::string_view name) override;
};

/// Whoever drives it calls `Shell::write_saves` when `saving_scheduled` is set.
class MemoryHost : public Host {
 public:
  explicit MemoryHost(Storage& storage) : storage_(storage) {}

  bool saving_scheduled = false;
  std::uint32_t date = 2000'01'01;
  std::uint32_t next_seed = 1;

  Storage& storage() override { return storage_; }
  void schedule_saving() override { saving_scheduled = true; }
  std::uint32_t today() override { return date; }
  std::uint32_t fresh_seed() override { return next_seed++; }

 private:
  Storage& storage_;
};

}  // namespace afterglow
