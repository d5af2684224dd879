// Series built from +, -, * and / alone, which IEEE 754 defines to the bit. libm's are not.
#include "afterglow/core/maths.hpp"

#include <array>
#include <cstdint>
#include <numbers>
#include <utility>

namespace afterglow {
namespace {

constexpr double half_pi = std::numbers::pi / 2;

/// An alternating series in x², whose nth term is divided by `divisor(n)`.
template <class Real, int Terms, auto Divisor>
Real series(Real x_squared) {
  static constexpr auto coefficients = [] {
    std::array<Real, Terms> all{};
    for (int n = 0; n < Terms; ++n) all[n] = static_cast<Real>((n % 2 == 0 ? 1 : -1) / Divisor(n));
    return all;
  }();
  Real sum = coefficients[Terms - 1];
  for (int n = Terms - 2; n >= 0; --n) sum = sum * x_squared + coefficients[n];
  return sum;
}

constexpr double factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }
constexpr double sine_divisor(int n) { return factorial(2 * n + 1); }
constexpr double cosine_divisor(int n) { return factorial(2 * n); }
constexpr double arctangent_divisor(int n) { return 2 * n + 1; }

/// Other angles count as 0: past this limit, or for NaN, a cast would differ between platforms.
bool is_ordinary(double angle) { return std::abs(angle) < 1e15; }

std::int64_t nearest_whole(double value) {
  return static_cast<std::int64_t>(value + std::copysign(0.5, value));
}

template <class Real, int Terms>
std::pair<Real, Real> cosine_and_sine(double angle) {
  if (!is_ordinary(angle)) return {1, 0};
  const std::int64_t quarters = nearest_whole(angle * (1 / half_pi));
  const auto x = static_cast<Real>(angle - static_cast<double>(quarters) * half_pi);
  const Real sin = x * series<Real, Terms, sine_divisor>(x * x);
  const Real cos = series<Real, Terms, cosine_divisor>(x * x);
  switch (quarters & 3) {
    case 0: return {cos, sin};
    case 1: return {-sin, cos};
    case 2: return {-cos, -sin};
    default: return {sin, -cos};
  }
}

template <class Real, int Terms>
Real angle_from(Real y, Real x) {
  constexpr auto quarter_turn = static_cast<Real>(half_pi);
  const Real small = std::min(std::abs(x), std::abs(y));
  const Real large = std::max(std::abs(x), std::abs(y));
  if (!(large > 0) || !std::isfinite(small + large)) return 0;
  // Past tan(22.5°) the series is slow, so measure from the diagonal instead.
  const bool from_diagonal = small > large * static_cast<Real>(std::numbers::sqrt2 - 1);
  const Real ratio = from_diagonal ? (small - large) / (small + large) : small / large;
  Real angle = ratio * series<Real, Terms, arctangent_divisor>(ratio * ratio);
  if (from_diagonal) angle += quarter_turn / 2;
  if (std::abs(y) > std::abs(x)) angle = quarter_turn - angle;
  if (x < 0) angle = 2 * quarter_turn - angle;
  return y < 0 ? -angle : angle;
}

}  // namespace

Vec2 heading(float angle) {
  const auto [cos, sin] = cosine_and_sine<float, 5>(angle);
  return {cos, sin};
}

float angle_of(Vec2 a) { return angle_from<float, 8>(a.y, a.x); }

float wrapped(float angle) {
  if (!is_ordinary(angle)) return 0;
  constexpr double turn = 4 * half_pi;
  return static_cast<float>(angle - static_cast<double>(nearest_whole(angle / turn)) * turn);
}

SineCosine sine_cosine(double angle) {
  const auto [cos, sin] = cosine_and_sine<double, 9>(angle);
  return {.sine = sin, .cosine = cos};
}

double arctangent(double y, double x) { return angle_from<double, 19>(y, x); }

}  // namespace afterglow
