#include "afterglow/core/text.hpp"

#include <charconv>
#include <cmath>

namespace afterglow {

void Label::append(std::string_view text) {
  size_ += text.copy(letters_.data() + size_, letters_.size() - size_);
}

void Label::append(Padded number) {
  std::array<char, 20> buffer;
  const char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), number.value).ptr;
  std::string_view digits{buffer.data(), end};
  if (number.value < 0) {
    append('-');
    digits.remove_prefix(1);
  }
  for (auto count = std::ssize(digits); count < number.digits; ++count) append('0');
  append(digits);
}

void Label::append(double number) {
  if (std::isnan(number)) return append("nan");
  if (number < 0) append('-');
  if (std::abs(number) > 1e15) return append("1e15 or more");
  const auto thousandths = std::llround(std::abs(number) * 1000);
  append(thousandths / 1000);
  Padded fraction{thousandths % 1000, 3};
  if (fraction.value == 0) return;
  for (; fraction.value % 10 == 0; --fraction.digits) fraction.value /= 10;
  append('.');
  append(fraction);
}

}  // namespace afterglow
