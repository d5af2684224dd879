#include "games/pinball/rules/path.hpp"
#include "games/pinball/rules/table.hpp"

namespace afterglow::pinball {
namespace {

using physics::Material;
using physics::Role;
using Use = Part::Use;

Vec2 way_in(const Shot& ramp) { return normalised(ramp.at[1].at - ramp.at[0].at); }

class Builder {
 public:
  explicit Builder(Table& table)
      : table_(table),
        rail_{table.motion.rail.bounce, table.motion.rail.friction},
        rubber_{table.motion.rubber.bounce, table.motion.rubber.friction} {}

  std::vector<physics::Solid> build() {
    for (const bool drops : {true, false}) {
      for (int index = 0; index < std::ssize(table_.shots); ++index) {
        if ((table_.shots[index].kind == Kind::drops) == drops) add_shot(index);
      }
      if (drops) table_.drop_targets = static_cast<int>(solids_.size());
    }
    for (const Wall& wall : table_.walls) add_wall(wall);
    for (const Point& post : table_.posts) {
      add({physics::circle(post.at, std::max(post.radius, post_radius)), Role::wall, rubber_});
    }
    for (int index = 0; index < std::ssize(table_.slings); ++index) add_sling(index);
    if (const auto& kicker = table_.kickback) {
      add({physics::circle(kicker->at, 4), Role::sensor}, {Use::kickback});
    }
    const Vec2 rest = table_.plunger.at + Vec2{0, ball_radius};
    add({physics::segment(rest - Vec2{8, 0}, rest + Vec2{8, 0}), Role::wall, {0.2F, 1}});
    return std::move(solids_);
  }

 private:
  void add(const physics::Solid& solid, Part part = {}) {
    solids_.push_back(solid);
    table_.parts.push_back(part);
  }

  void add_wall(const Wall& wall) {
    const bool rubber = wall.kind == Build::rubber;
    const Role role = wall.kind == Build::gate ? Role::gate : Role::wall;
    for (const physics::Shape& shape : trace(wall.path, rubber ? 2 : rail_thickness)) {
      add({shape, role, rubber ? rubber_ : rail_});
    }
  }

  void add_sling(int index) {
    const auto& [top, bottom, back] = table_.slings[index];
    // The kicker stands a little proud of the rubber, and stops short of the posts.
    const physics::Shape kicker = physics::segment(
        mix(top.at, bottom.at, 0.15F), mix(top.at, bottom.at, 0.85F), post_radius + 0.1F);
    add({kicker, Role::wall, {rubber_.restitution, 0, table_.motion.sling_kick, 45}},
        {Use::sling, index});
    add({physics::segment(top.at, bottom.at, post_radius), Role::wall, rubber_});
    add({physics::segment(top.at, back.at, post_radius), Role::wall, rail_});
    add({physics::segment(back.at, bottom.at, post_radius), Role::wall, rail_});
  }

  void add_shot(int index) {
    const Shot& shot = table_.shots[index];
    if (shot.kind == Kind::ramp) return add_ramp(index);
    for (int piece = 0; piece < pieces_of(shot); ++piece) {
      physics::Solid solid{shape_of(shot, piece), Role::wall, rail_};
      if (shot.kind == Kind::bumpers) {
        solid.material.kick = table_.motion.bumper_kick;
      } else if (shot.kind != Kind::targets && shot.kind != Kind::drops) {
        solid.role = Role::sensor;
      }
      add(solid, {Use::shot, index, piece});
    }
  }

  // A ball changes layer between ticks, inside the mouth, whose sides are on both layers.
  void add_ramp(int index) {
    const Shot& ramp = table_.shots[index];
    const auto layer = static_cast<physics::Layers>(2 << ramps_++);
    const auto both = static_cast<physics::Layers>(layer | playfield_layer);
    const auto [left_lip, left, right, right_lip] = mouth_of(ramp);
    const Material smooth{0.1F};
    const auto across = [&](float share) {
      return physics::segment(mix(left_lip, left, share), mix(right_lip, right, share));
    };
    add({physics::segment(left_lip, left, rail_thickness), Role::wall, smooth, both});
    add({physics::segment(right_lip, right, rail_thickness), Role::wall, smooth, both});
    add({across(1), Role::wall, smooth});
    add({across(0.6F), Role::sensor}, {Use::ramp_up, index, 0, layer});
    add({across(0.15F), Role::sensor, {}, layer}, {Use::ramp_down, index});
    for (const float side : {-ramp_half_width, ramp_half_width}) {
      for (const physics::Shape& shape : trace(track_of(ramp), rail_thickness, side)) {
        add({shape, Role::wall, smooth, layer});
      }
    }
    add({shape_of(ramp, 0), Role::sensor, {}, layer}, {Use::shot, index});
  }

  Table& table_;
  Material rail_;
  Material rubber_;
  std::vector<physics::Solid> solids_;
  int ramps_ = 0;
};

}  // namespace

int pieces_of(const Shot& shot) {
  switch (shot.kind) {
    case Kind::bumpers:
    case Kind::lanes: return static_cast<int>(shot.at.size());
    case Kind::targets:
    case Kind::drops: return std::max(1, static_cast<int>(shot.letters.size()));
    default: return 1;
  }
}

physics::Shape shape_of(const Shot& shot, int piece) {
  const Vec2 first = shot.at.front().at;
  const Vec2 last = shot.at.back().at;
  const auto along = [&](int end) {
    return mix(first, last, static_cast<float>(end) / pieces_of(shot));
  };
  switch (shot.kind) {
    case Kind::bumpers: return physics::circle(shot.at[piece].at, bumper_radius);
    case Kind::lanes: return physics::circle(shot.at[piece].at, 3);
    case Kind::saucer: return physics::circle(first, 3);
    case Kind::ramp: return physics::circle(last, 3);
    case Kind::targets:
    case Kind::drops: return physics::segment(along(piece), along(piece + 1), 1.5F);
    default: return physics::segment(first, last);
  }
}

std::array<Vec2, 4> mouth_of(const Shot& ramp) {
  const Vec2 lip = ramp.at[0].at;
  const Vec2 throat = lip + way_in(ramp) * mouth_depth;
  const Vec2 right = perpendicular(way_in(ramp));
  return {lip - right * mouth_half_width, throat - right * ramp_half_width,
          throat + right * ramp_half_width, lip + right * mouth_half_width};
}

Path track_of(const Shot& ramp) {
  Path track = ramp.at;
  track[0].at += way_in(ramp) * mouth_depth;
  for (Point& corner : track) corner.radius = std::max(corner.radius, ramp_half_width + 2);
  return track;
}

void lay_out(Table& table) { table.course = {Builder{table}.build(), ball_radius}; }

}  // namespace afterglow::pinball
