// Inputs as bytes: each is coded as its change from the last, by an adaptive binary range coder.
// This is the stored format, so nothing here may change without a new replay version.
#pragma once

#include <array>

#include "afterglow/input/input.hpp"
#include "afterglow/replay/envelope.hpp"

namespace afterglow {

namespace detail {

/// The chance of a 1 in 65,536ths, learnt quickly at first and then more steadily.
struct Odds {
  std::uint16_t of_one = 1 << 15;
  std::uint16_t seen = 0;
};

/// What the coder has learnt of one axis. Odds are kept apart by the size of the last change.
struct AxisModel {
  static constexpr int contexts = 6;
  static constexpr int widest = 16;

  std::array<std::array<Odds, widest>, contexts> wider;
  std::array<std::array<Odds, 2>, contexts> negative;
  std::array<Odds, widest + 1> second_bit;
  std::int32_t last_change = 0;
};

struct InputModel {
  Input last;
  bool last_differed = false;
  std::array<Odds, 2> differs;
  Odds buttons_differ;
  std::array<Odds, 32> button_flips;
  std::array<AxisModel, 4> axes;
};

struct Interval {
  std::uint32_t low = 0;
  std::uint32_t high = UINT32_MAX;
};

}  // namespace detail

class InputEncoder {
 public:
  /// The only allocation.
  explicit InputEncoder(std::size_t capacity);

  void clear();
  /// The buffer might not hold another input.
  bool full() const;
  void add(Input input);
  /// All so far, as a whole stream. Allocates only if `bytes` has less than the capacity.
  void copy_to(Bytes& bytes) const;

 private:
  Bytes bytes_;
  std::size_t capacity_;
  detail::Interval interval_;
  detail::InputModel model_;
};

/// Safe on any bytes. A copy goes on from the same place.
class InputDecoder {
 public:
  explicit InputDecoder(ByteView bytes = {});

  Input next();
  /// More was asked for than the stream holds.
  bool overrun() const { return position_ > bytes_.size(); }

 private:
  void shift();

  ByteView bytes_;
  std::size_t position_ = 0;
  std::uint32_t window_ = 0;
  detail::Interval interval_;
  detail::InputModel model_;
};

}  // namespace afterglow
