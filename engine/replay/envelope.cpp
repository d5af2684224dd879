#include "afterglow/replay/envelope.hpp"

#include <algorithm>

#include "afterglow/core/hash.hpp"

namespace afterglow {
namespace {

constexpr std::size_t checksum_bytes = 8;

}  // namespace

bool FileKind::claims(ByteView bytes) const {
  return std::ranges::equal(bytes.first(std::min(bytes.size(), magic.size())), bytes_of(magic));
}

FileWriter::FileWriter(const FileKind& kind) : bytes_(kind.magic.begin(), kind.magic.end()) {
  fixed(kind.version, 1);
}

void FileWriter::number(std::uint64_t value) {
  for (; value >= 128; value >>= 7) fixed(value | 128, 1);
  fixed(value, 1);
}

void FileWriter::fixed(std::uint64_t value, int bytes) {
  for (; bytes > 0; --bytes, value >>= 8) bytes_.push_back(static_cast<std::uint8_t>(value));
}

void FileWriter::block(ByteView bytes) {
  number(bytes.size());
  bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
}

Bytes FileWriter::seal() && {
  fixed(hash_bytes(std::as_bytes(std::span{bytes_})), checksum_bytes);
  return std::move(bytes_);
}

Result<FileReader> FileReader::open(const FileKind& kind, ByteView bytes) {
  if (!kind.claims(bytes)) return failure("not an Afterglow ", kind.noun);
  const std::size_t head = kind.magic.size() + 1;
  const ByteView sealed = bytes.first(bytes.size() - std::min(bytes.size(), checksum_bytes));
  FileReader tail{kind.noun, bytes.subspan(sealed.size())};
  if (sealed.size() < head || tail.fixed(checksum_bytes) != hash_bytes(std::as_bytes(sealed))) {
    return failure("the ", kind.noun, " is damaged or cut short; get another copy");
  }
  if (const int version = bytes[head - 1]; version > kind.version) {
    return failure("the ", kind.noun, " has the newer format ", version, "; update the game");
  }
  return FileReader{kind.noun, sealed.subspan(head)};
}

ByteView FileReader::take(std::size_t count) {
  if (count > left_.size()) failed_ = true;
  if (failed_) return {};
  const ByteView taken = left_.first(count);
  left_ = left_.subspan(count);
  return taken;
}

std::uint64_t FileReader::number(std::uint64_t most) {
  std::uint64_t value = 0;
  for (int shift = 0; shift < 64; shift += 7) {
    const std::uint64_t byte = fixed(1);
    value |= (byte & 127) << shift;
    if (value > most) break;
    if (byte < 128) return value;
  }
  failed_ = true;
  return 0;
}

std::uint64_t FileReader::fixed(int bytes) {
  std::uint64_t value = 0;
  for (int shift = 0; const std::uint64_t byte : take(bytes)) {
    value |= byte << shift;
    shift += 8;
  }
  return value;
}

ByteView FileReader::block(std::size_t longest) { return take(number(longest)); }

Result<> FileReader::finish() const {
  if (failed_ || !left_.empty()) return failure("the ", noun_, " is malformed or past the limits");
  return {};
}

}  // namespace afterglow
