#include "afterglow/replay/input_coding.hpp"

#include <bit>

#include "afterglow/core/ensure.hpp"

namespace afterglow {
namespace {

using detail::AxisModel;
using detail::InputModel;
using detail::Interval;
using detail::Odds;

constexpr int slowest_learning = 62;
/// An input is at most 162 decisions, none of which puts out more than four bytes.
constexpr std::size_t largest_input_bytes = 1024;

/// One decision: `choose(middle)` says which part of the interval it is, and `settled(byte)` is
/// given each leading byte on which both ends come to agree.
bool decide(Interval& interval, Odds& odds, auto choose, auto settled) {
  auto& [low, high] = interval;
  const auto middle =
      low + static_cast<std::uint32_t>((std::uint64_t{high - low} * odds.of_one) >> 16);
  const bool one = choose(middle);
  if (one) {
    high = middle;
  } else {
    low = middle + 1;
  }
  for (; low >> 24 == high >> 24; low <<= 8, high = high << 8 | 255) settled(low >> 24);
  odds.of_one += ((one ? UINT16_MAX : 0) - odds.of_one) / (odds.seen + 2);
  if (odds.seen < slowest_learning) ++odds.seen;
  return one;
}

// What follows serves both directions. `code(odds, bit)` writes the bit or reads one in its place,
// and returns it; only what it returns steers the code.

/// A change is its width in unary, the bits below its first, and its sign.
std::int16_t code_axis(auto& code, AxisModel& axis, std::int16_t last, std::int16_t value) {
  const auto change = static_cast<std::int16_t>(value - last);
  const unsigned wanted = std::abs(change);
  const int context = std::min<int>(
      std::bit_width(static_cast<unsigned>(std::abs(axis.last_change))), AxisModel::contexts - 1);
  int width = 0;
  while (width < AxisModel::widest && code(axis.wider[context][width], wanted >> width != 0)) {
    ++width;
  }
  int size = width > 0 ? 1 : 0;
  for (int place = width - 2; place >= 0; --place) {
    Odds even;
    size = size * 2 + code(size == 1 ? axis.second_bit[width] : even, (wanted >> place & 1) != 0);
  }
  const bool negative = size != 0 && code(axis.negative[context][axis.last_change < 0], change < 0);
  axis.last_change = negative ? -size : size;
  return static_cast<std::int16_t>(last + axis.last_change);
}

Input code_input(auto code, InputModel& model, Input input) {
  Input& last = model.last;
  model.last_differed = code(model.differs[model.last_differed], input != last);
  if (!model.last_differed) return last;

  if (code(model.buttons_differ,
           input.held_bits != last.held_bits || input.pressed_bits != last.pressed_bits)) {
    Odds* odds = model.button_flips.data();
    for (const auto bits : {&Input::held_bits, &Input::pressed_bits}) {
      for (unsigned bit = 1; bit <= UINT16_MAX; bit <<= 1) {
        if (code(*odds++, ((input.*bits ^ last.*bits) & bit) != 0)) last.*bits ^= bit;
      }
    }
  }
  AxisModel* axis = model.axes.data();
  for (const auto value :
       {&Input::stick_x, &Input::stick_y, &Input::pointer_x, &Input::pointer_y}) {
    last.*value = code_axis(code, *axis++, last.*value, input.*value);
  }
  return last;
}

}  // namespace

InputEncoder::InputEncoder(std::size_t capacity) : capacity_(capacity) { bytes_.reserve(capacity); }

void InputEncoder::clear() {
  bytes_.clear();
  interval_ = {};
  model_ = {};
}

bool InputEncoder::full() const { return bytes_.size() + largest_input_bytes > capacity_; }

void InputEncoder::add(Input input) {
  ensure(!full(), "nothing is added to a full recording");
  const auto write = [this](Odds& odds, bool bit) {
    return decide(
        interval_, odds, [bit](std::uint32_t) { return bit; },
        [this](std::uint8_t byte) { bytes_.push_back(byte); });
  };
  code_input(write, model_, input);
}

void InputEncoder::copy_to(Bytes& bytes) const {
  bytes.assign(bytes_.begin(), bytes_.end());
  for (const int shift : {24, 16, 8, 0}) {
    bytes.push_back(static_cast<std::uint8_t>(interval_.low >> shift));
  }
}

InputDecoder::InputDecoder(ByteView bytes) : bytes_(bytes) {
  while (position_ < sizeof window_) shift();
}

void InputDecoder::shift() {
  window_ = window_ << 8 | (position_ < bytes_.size() ? bytes_[position_] : 0);
  ++position_;
}

Input InputDecoder::next() {
  const auto read = [this](Odds& odds, bool) {
    return decide(
        interval_, odds, [this](std::uint32_t middle) { return window_ <= middle; },
        [this](std::uint8_t) { shift(); });
  };
  return code_input(read, model_, {});
}

}  // namespace afterglow
