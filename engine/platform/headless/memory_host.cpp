#include "afterglow/platform/headless/memory_host.hpp"

namespace afterglow {

std::optional<Bytes> MemoryStorage::read(std::string_view name) {
  const auto block = std::ranges::find(blocks, name, &Block::name);
  if (block == blocks.end()) return std::nullopt;
  return block->bytes;
}

bool MemoryStorage::write(std::string_view name, ByteView bytes) {
  MemoryStorage::remove(name);
  blocks.push_back({std::string{name}, {bytes.begin(), bytes.end()}});
  return true;
}

bool MemoryStorage::rename(std::string_view from, std::string_view to) {
  const std::optional<Bytes> bytes = read(from);
  if (!bytes) return false;
  MemoryStorage::remove(from);
  return MemoryStorage::write(to, *bytes);
}

void MemoryStorage::remove(std::string_view name) {
  std::erase_if(blocks, [name](const Block& block) { return block.name == name; });
}

}  // namespace afterglow
