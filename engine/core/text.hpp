// Text from pieces. std::format would add 130 kB to a page, and allocates.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace afterglow {

/// A whole number with leading zeros.
struct Padded {
  std::int64_t value = 0;
  int digits = 0;
};

/// A short line that never allocates, for use in a frame: `Label{"SCORE ", Padded{score, 8}}`.
/// What does not fit is cut off.
class Label {
 public:
  Label() = default;
  template <class... Pieces>
  explicit Label(const Pieces&... pieces) {
    (append(pieces), ...);
  }

  void append(std::string_view text);
  void append(Padded number);
  /// To three decimals at most.
  void append(double number);
  void append(char letter) { append(std::string_view{&letter, 1}); }
  void append(std::signed_integral auto number) { append(Padded{number}); }
  void append(std::unsigned_integral auto number) { append_digits(number, 0); }

  operator std::string_view() const { return {letters_.data(), size_}; }

 private:
  void append_digits(std::uint64_t number, int least);

  std::array<char, 96> letters_{};
  std::size_t size_ = 0;
};

/// Joins strings and numbers: `concat(file, ":", line)`.
template <class... Pieces>
std::string concat(const Pieces&... pieces) {
  std::string text;
  const auto append = [&text]<class Piece>(const Piece& piece) {
    if constexpr (std::convertible_to<const Piece&, std::string_view>) {
      text += std::string_view{piece};
    } else {
      text += std::string_view{Label{piece}};
    }
  };
  (append(pieces), ...);
  return text;
}

}  // namespace afterglow
