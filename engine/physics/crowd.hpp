// Thousands of balls in a box, which bounce off each other and settle into piles. Exact sweeps
// cannot settle a pile, so each step is cut into substeps, and each of those pushes apart the balls
// that overlap. The result is the same on any number of threads and any vector width.
#pragma once

#include <span>

#include "afterglow/core/workspace.hpp"

namespace afterglow::physics {

/// Spans of one length. Mass goes by area. Radii should be within a factor of 2.5 of each other.
struct Crowd {
  std::span<Vec2> position;
  std::span<Vec2> velocity;  ///< A second.
  std::span<const float> radius;
};

/// A restitution is the share of the closing speed that a bounce gives back.
struct CrowdOptions {
  Rect box;  ///< Wider and taller than any ball.
  float seconds = 1.0F / 60;
  int substeps = 8;
  float gravity = 0;            ///< Downward; not negative.
  float floor_restitution = 1;  ///< The ceiling's too.
  float wall_restitution = 1;
  float floor_friction = 0;  ///< Coulomb's.
  bool collide = true;       ///< Whether the balls meet each other.
  float restitution = 1;     ///< Between balls.
  float top_speed = 1e6F;    ///< Along each axis.
};

/// The scratch memory that a step of so many balls takes.
constexpr std::size_t crowd_scratch_bytes(std::size_t balls) { return 96 * balls + (1 << 14); }

/// Returns how many times two balls were pushed apart.
int step(const Crowd& crowd, const CrowdOptions& options, Workspace& work);

}  // namespace afterglow::physics
