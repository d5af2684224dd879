// A table that is ready to play: its plan, checked, and the solids that it makes.
#pragma once

#include "afterglow/physics/course.hpp"
#include "games/pinball/rules/plan.hpp"

namespace afterglow::pinball {

inline constexpr physics::Layers playfield_layer = 1;

/// Each ramp has a layer of its own, so that they may cross.
inline constexpr int most_ramps = 7;
inline constexpr float ramp_half_width = 8;
inline constexpr float mouth_half_width = 15;
inline constexpr float mouth_depth = 26;

inline constexpr float rail_thickness = 1;
inline constexpr float post_radius = 2.5F;
inline constexpr float bumper_radius = 11;

/// What one solid is to the game.
struct Part {
  enum class Use : std::uint8_t { wall, sling, kickback, shot, ramp_up, ramp_down };

  Use use = Use::wall;
  int shot = 0;  ///< Or which sling.
  int piece = 0;
  physics::Layers ramp = 0;
};

/// One bit for each of a table's shots.
using ShotSet = std::uint32_t;

struct Table : Plan {
  physics::Course course;
  std::vector<Part> parts;  ///< One for each solid. The drop targets come first.
  int drop_targets = 0;
  std::vector<ShotSet> mission_shots;
  ShotSet jackpots = 0;
  ShotSet saucers = 0;

  void read(Binder& binder, const Node& node);
};

struct Rules {
  AtMost<Catalog<Table>, most_tables> tables;

  Result<> validate() const { return require(tables.size() > 0, "needs a table"); }
};

/// How many bumpers, targets or lanes a shot has; otherwise 1.
int pieces_of(const Shot& shot);
/// A target's face, a bumper's body, or the sensor of anything else.
physics::Shape shape_of(const Shot& shot, int piece);
/// The corners of a ramp's mouth: left lip, left throat, right throat, right lip.
std::array<Vec2, 4> mouth_of(const Shot& ramp);
/// A ramp's path from its throat on.
Path track_of(const Shot& ramp);

/// Fills in the course and the parts, from a plan that has been checked and unmirrored.
void lay_out(Table& table);

}  // namespace afterglow::pinball
