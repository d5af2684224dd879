// SVG's small languages: numbers, lengths, transforms and colours. Bad text throws `BadValue`.
#pragma once

#include <complex>
#include <optional>
#include <string>
#include <string_view>

#include "afterglow/core/colour.hpp"

namespace afterglow::svg {

/// The importer adds the place.
struct BadValue {
  std::string problem;
};

using Point = std::complex<double>;

struct Transform {
  Point across{1, 0};  ///< Where the x axis goes.
  Point down{0, 1};
  Point shift;

  Point linear(Point point) const { return across * point.real() + down * point.imag(); }
  Point operator()(Point point) const { return linear(point) + shift; }
  /// `inner` acts first.
  Transform operator*(const Transform& inner) const {
    return {linear(inner.across), linear(inner.down), (*this)(inner.shift)};
  }
  double determinant() const { return (std::conj(across) * down).imag(); }
  Transform inverse() const;
  /// Whether it only turns, mirrors and shifts.
  bool is_rigid() const;
};

/// Reads numbers as SVG lets them be run together: "1.5.5-2e1,3".
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  /// What is left, after any spaces and commas.
  std::string_view rest();
  bool take(std::string_view token);
  bool at_number();
  double number();
  Point point();
  /// An arc's 0 or 1, which needs nothing after it.
  bool flag();
  [[noreturn]] void expected(std::string_view what);

 private:
  std::string_view rest_;
};

/// In user units. A percentage is of `whole`.
double parse_length(std::string_view text, double whole);
Transform parse_transform(std::string_view text);
/// Nothing for "currentColor"; "none" is clear.
std::optional<Colour> parse_paint(std::string_view text);

}  // namespace afterglow::svg
