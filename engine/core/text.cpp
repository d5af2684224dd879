#include "afterglow/core/text.hpp"

#include <charconv>
#include <cmath>

namespace afterglow {

void Label::append(std::string_view text) {
  size_ += text.copy(letters_.data() + size_, letters_.size() - size_);
}

void Label::append(Padded number) {
  const auto bits = static_cast<std::uint64_t>(number.value);
  if (number.value < 0) append('-');
  append_digits(number.value < 0 ? 0 - bits : bits, number.digits);
}

void Label::append_digits(std::uint64_t number, int least) {
  std::array<char, 20> buffer;
  const char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr;
  const std::string_view digits{buffer.data(), end};
  for (auto count = std::ssize(digits); count < least; ++count) append('0');
  append(digits);
}

void Label::append(double number) {
  if (std::isnan(number)) return append("nan");
  if (std::abs(number) > 1e15) return append(number > 0 ? "1e15 or more" : "-1e15 or less");
  const auto thousandths = std::llround(std::abs(number) * 1000);
  if (number < 0 && thousandths > 0) append('-');
  append(thousandths / 1000);
  Padded fraction{thousandths % 1000, 3};
  if (fraction.value == 0) return;
  for (; fraction.value % 10 == 0; --fraction.digits) fraction.value /= 10;
  append('.');
  append(fraction);
}

}  // namespace afterglow
