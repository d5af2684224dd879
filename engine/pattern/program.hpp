// A compiled pattern: code for a stack machine. It is never stored, so it is free to change.
//
// A call's frame is its return address, its parameters, and a counter for each open repeat.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "afterglow/pattern/format.hpp"

namespace afterglow::bulletml {

/// No value in a formula is larger, so none is infinite and each fits an integer.
inline constexpr double largest_value = 1e9;

enum class Op : std::uint8_t {
  number,     ///< Pushes `value`.
  parameter,  ///< Pushes the value that lies `depth` down.
  rank,
  rand,
  negate,
  add,
  subtract,
  multiply,
  divide,
  remainder,

  jump,   ///< To `target`.
  slide,  ///< Drops `depth` values from under the top `count`.
  back,   ///< Drops `depth` values and returns; with nowhere to return to, the strand ends.
  loop,   ///< Counts down, and goes to `target` or drops the counter.
  rest,   ///< Ends the tick between two of a bullet's actions.

  wait,
  vanish,
  direction,  ///< Of the next shot.
  speed,
  /// Fires label `value` and goes to `target`. The code before that is the bullet's, which starts
  /// with the `count` parameters that lie `depth` down.
  shoot,
  /// These take a value, and read the term under it.
  change_direction,
  change_speed,
  accel_x,
  accel_y,
};

struct Instruction {
  Op op = Op::number;
  Type type = Type::absolute;
  std::uint8_t count = 0;
  std::uint8_t depth = 0;
  std::int32_t target = 0;
  double value = 0;
};

struct Program {
  std::vector<Instruction> code;
  std::vector<std::int32_t> tops;  ///< Where each top action starts.
  std::vector<std::string> labels;
};

}  // namespace afterglow::bulletml
