// Finds the pairs that are worth sweeping. Internal to this layer.
#pragma once

#include <span>

#include "afterglow/collide/circles.hpp"

namespace afterglow::detail {

struct Pair {
  int mover;
  int target;
};

inline constexpr int most_pairs_at_once = 256;

class PairReceiver {
 public:
  virtual void receive(std::span<const Pair> pairs) = 0;

 protected:
  ~PairReceiver() = default;
};

/// Whether the boxes around two circles' whole moves overlap.
bool boxes_overlap(Circle a, Circle b);

/// Hands over, once each and in no fixed order, exactly the pairs whose boxes overlap. A circle
/// that is not finite may be in any pair or none. Gives back all the scratch memory that it takes.
void find_pairs(Circles movers, Circles targets, Scratch& scratch, PairReceiver& receiver);

}  // namespace afterglow::detail
