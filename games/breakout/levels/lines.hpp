#pragma once

#include <string_view>

#include "afterglow/core/result.hpp"

namespace afterglow::breakout {

/// A text file, line by line, however its lines end and whether or not it has a byte order mark.
class Lines {
 public:
  explicit Lines(std::string_view text);

  bool done() const { return rest_.empty(); }
  /// Without the blanks at its end. Past the last line, it is empty.
  std::string_view next();
  /// The next that is not blank, without its indent; empty if there is none.
  std::string_view next_filled();
  /// Of the line that was read last, from 1.
  int number() const { return number_; }

 private:
  std::string_view rest_;
  int number_ = 0;
};

std::string_view trimmed(std::string_view text);

/// A name in Latin-1 or UTF-8 as the fonts can show it: ASCII, and short.
std::string plain_name(std::string_view name);

}  // namespace afterglow::breakout
