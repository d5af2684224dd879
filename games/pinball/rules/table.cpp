#include "games/pinball/rules/table.hpp"

#include <ranges>

#include "afterglow/core/listed.hpp"

#include "afterglow/content/bind.hpp"
#include "games/pinball/rules/path.hpp"

namespace afterglow::pinball {
namespace {

constexpr std::size_t most_points = 600;
/// A ball is tried against all the solids near it, at each of its contacts.
constexpr std::size_t most_solids_near = 100;

std::string_view fault_in(const Shot& shot) {
  const std::size_t points = shot.at.size();
  if (shot.name.empty()) return "a shot needs a name";
  if (shot.letters.size() > most_pieces) return "a shot has at most 8 letters";
  switch (shot.kind) {
    case Kind::bumpers:
    case Kind::lanes: return points < 1 || points > most_pieces ? "`at` needs 1 to 8 places" : "";
    case Kind::saucer: return points != 1 ? "`at` needs one place" : "";
    case Kind::ramp:
      return points < 2 || distance(shot.at[0].at, shot.at[1].at) <= mouth_depth
                 ? "`at` needs a path whose first leg is longer than 26"
                 : "";
    default: return points != 2 ? "`at` needs the two ends of a line" : "";
  }
}

std::string_view fault_in(const Plan& plan) {
  std::size_t points = plan.posts.size() + 3 * plan.slings.size();
  for (const Wall& wall : plan.walls) points += wall.path.size();
  for (const Shot& shot : plan.shots) points += shot.at.size();
  if (points > most_points) return "a table has at most 600 points in all";
  if (plan.title.empty()) return "a table needs a title";
  if (plan.plunger.at == Vec2{} || !field.contains(plan.plunger.at)) {
    return "a table needs a plunger on its playfield";
  }
  if (plan.flippers.empty() || plan.flippers.size() > most_flippers) {
    return "a table needs 1 to 6 flippers";
  }
  if (plan.shots.size() > most_shots) return "a table has at most 24 shots";
  if (plan.missions.size() > most_missions) return "a table has at most 8 missions";
  if (std::ranges::count(plan.shots, Kind::ramp, &Shot::kind) > most_ramps) {
    return "a table has at most 7 ramps";
  }
  if (!plan.missions.empty() && std::ranges::count(plan.shots, Kind::saucer, &Shot::kind) == 0) {
    return "missions need a saucer to start from";
  }
  return {};
}

/// Wherever a ball could be: a mirrored wall may lie further out than a point can.
bool is_crowded(const physics::Course& course) {
  for (int y = -220; y < 440; y += 10) {
    for (int x = -620; x < 740; x += 10) {
      const Vec2 place{static_cast<float>(x), static_cast<float>(y)};
      if (course.near(place).size() > most_solids_near) return true;
    }
  }
  return false;
}

Result<ShotSet> shots_named(const Plan& plan, const std::vector<std::string>& names) {
  ShotSet set = 0;
  for (const std::string& name : names) {
    const auto shot = std::ranges::find(plan.shots, name, &Shot::name);
    if (shot == plan.shots.end()) {
      return failure("unknown shot \"", name, "\"; the shots are ",
                     listed(plan.shots | std::views::transform(&Shot::name)));
    }
    set |= 1U << (shot - plan.shots.begin());
  }
  if (set == 0) return failure("a mission needs a shot");
  return set;
}

}  // namespace

void Point::read(Binder& binder, const Node& node) {
  if (!binder.expect_list(node, node.children.size() >= 3 ? 3 : 2)) return;
  const auto number = [&](int place, double low) {
    return static_cast<float>(binder.number(node.children[place], low, 600, false));
  };
  at = {number(0, -200), number(1, -200)};
  if (node.children.size() == 3) radius = number(2, 0);
}

void Table::read(Binder& binder, const Node& node) {
  bind_value(binder, node, static_cast<Plan&>(*this));
  if (binder.failed()) return;
  if (const auto fault = fault_in(*this); !fault.empty()) return binder.fail(node, fault);

  for (std::size_t index = 0; index < shots.size(); ++index) {
    const auto fault = fault_in(shots[index]);
    if (!fault.empty()) return binder.fail(node["shots"].children[index], fault);
    jackpots |= ShotSet{shots[index].jackpot} << index;
    saucers |= ShotSet{shots[index].kind == Kind::saucer} << index;
  }
  for (std::size_t index = 0; index < missions.size(); ++index) {
    const Result<ShotSet> set = shots_named(*this, missions[index].shots);
    if (!set) return binder.fail(node["missions"].children[index], set.error().message);
    mission_shots.push_back(*set);
  }
  for (std::size_t index = 0, given = walls.size(); index < given; ++index) {
    if (walls[index].path.size() < 2) {
      return binder.fail(node["walls"].children[index], "a wall's path needs two points");
    }
    if (walls[index].mirror)
      walls.push_back({walls[index].kind, mirrored(walls[index].path, middle)});
  }
  lay_out(*this);
  if (is_crowded(course)) binder.fail(node, "a table has at most 100 parts in one place");
}

}  // namespace afterglow::pinball
