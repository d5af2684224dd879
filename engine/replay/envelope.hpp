// What replays and saves have in common: four letters, a version, a body and a checksum.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "afterglow/core/result.hpp"

namespace afterglow {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline ByteView bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

struct FileKind {
  std::string_view noun;  ///< For messages.
  std::string_view magic;
  std::uint8_t version = 1;  ///< The newest that this program reads, and the one that it writes.

  /// Whether the bytes begin as such a file does, be it whole or not.
  bool claims(ByteView bytes) const;
};

class FileWriter {
 public:
  explicit FileWriter(const FileKind& kind);

  /// Seven bits a byte, lowest first.
  void number(std::uint64_t value);
  /// Lowest byte first.
  void fixed(std::uint64_t value, int bytes);
  /// Its length, then itself.
  void block(ByteView bytes);
  /// Adds the checksum.
  Bytes seal() &&;

 private:
  Bytes bytes_;
};

/// Safe on any bytes: what is missing or out of range reads as 0, and `finish` reports it.
class FileReader {
 public:
  /// Checks the kind, the checksum and the version.
  static Result<FileReader> open(const FileKind& kind, ByteView bytes);

  std::uint64_t number(std::uint64_t most);
  std::uint64_t fixed(int bytes);
  ByteView block(std::size_t longest);
  /// Fails unless all was read, and all made sense.
  Result<> finish() const;

 private:
  FileReader(std::string_view noun, ByteView body) : noun_(noun), left_(body) {}
  ByteView take(std::size_t count);

  std::string_view noun_;
  ByteView left_;
  bool failed_ = false;
};

}  // namespace afterglow
