#include "games/starfighter/bot.hpp"

#include "games/starfighter/rules/queries.hpp"

namespace afterglow::starfighter {
namespace {

constexpr int horizon_ticks = 56;
/// The room that it likes to keep around the ship.
constexpr float comfort = 10;
/// It bombs when even its best move looks this bad.
constexpr float panic = 0.72F;
/// It has not yet seen a bullet that is younger than this.
constexpr int reaction_ticks = 14;
/// The most that it misjudges a course by.
constexpr float misjudgement = radians(7);
constexpr float home_x = 110;

/// Level with the target that is the least trouble to reach, or at a pick-up.
Vec2 choose_place(const State& state, const Rules& rules) {
  const Vec2 ship = state.ship.position;
  for (const auto pickup : state.pickups) {
    if (pickup.position.x < 260) return pickup.position;
  }
  Vec2 place{home_x, field.centre().y};
  float least = 1e9F;
  for (const auto enemy : state.enemies) {
    const float range = enemy.position.x - ship.x;
    if (!enemy.exposed || range < 24) continue;
    const float y = enemy.position.y + enemy.velocity.y * range / rules.weapon.speed;
    const bool prized = rules.enemies[enemy.kind].drops || enemy.mount.parent;
    const float trouble = std::abs(y - ship.y) + range * 0.3F - (prized ? 90.0F : 0);
    if (trouble >= least) continue;
    least = trouble;
    place.y = y;
  }
  return place;
}

}  // namespace

void Bot::look(const State& state, const Rules& rules) {
  const Rect ship = bounds_of(ship_body(state, rules));
  const Vec2 off_centre = ship.centre() - state.ship.position;
  const float reach = rules.ship.speeds[state.ship.speed - 1] * horizon_ticks / 2;
  const auto notice = [&](const Body& body) {
    const Rect box = bounds_of(body);
    const Vec2 error = heading(random_.between(-misjudgement, misjudgement));
    const Threat threat{box.centre() - off_centre, (box.size + ship.size) / 2,
                        rotated(body.velocity, error)};
    const Vec2 nearest = nearest_on_segment(state.ship.position, threat.centre,
                                            threat.centre + threat.velocity * horizon_ticks);
    if (distance(nearest, state.ship.position) < reach + length(threat.half)) threats_.push(threat);
  };
  threats_.clear();
  for (int index = 0; index < state.enemies.size(); ++index)
    notice(enemy_body(state, rules, index));
  for (int index = 0; index < state.bullets.size(); ++index) {
    if (state.bullets[index].age >= reaction_ticks) notice(bullet_body(state, rules, index));
  }
}

float Bot::danger(Vec2 from, Move move, float speed, Rect bounds) const {
  float worst = 0;
  float sum = 0;
  for (int tick = 2; tick <= horizon_ticks; tick += tick < 16 ? 2 : 4) {
    const auto when = static_cast<float>(tick);
    const Vec2 ship = bounds.clamp(from + move.direction * (speed * std::min(when, move.ticks)));
    float clearance = comfort;
    for (const Threat& threat : threats_) {
      const Vec2 apart = threat.centre + threat.velocity * when - ship;
      clearance = std::min(clearance, std::max(std::abs(apart.x) - threat.half.x,
                                               std::abs(apart.y) - threat.half.y));
    }
    const float nearness = clearance < 0.5F ? 1 : 0.3F * square(1 - clearance / comfort);
    const float alarm = nearness / (1 + when * 0.05F);
    worst = std::max(worst, alarm);
    sum += alarm;
  }
  return worst + sum * 0.05F;
}

float Bot::plan(const State& state, const Rules& rules) {
  const Vec2 from = state.ship.position;
  const Vec2 wish = choose_place(state, rules);
  const float speed = rules.ship.speeds[state.ship.speed - 1];
  float least_cost = 1e9F;
  float its_danger = 0;
  const auto consider = [&](Move move) {
    const Vec2 off = rules.ship.bounds.clamp(from + move.direction * (speed * move.ticks)) - wish;
    const float bother = length({off.x * 0.6F, off.y}) * 0.001F + (move.ticks > 0 ? 0.003F : 0);
    if (bother >= least_cost) return;
    const float risk = danger(from, move, speed, rules.ship.bounds);
    if (risk + bother >= least_cost) return;
    least_cost = risk + bother;
    its_danger = risk;
    move_ = move;
  };
  consider({});
  for (int spoke = 0; spoke < 8; ++spoke) {
    const Vec2 direction = heading(tau * static_cast<float>(spoke) / 8);
    for (const float ticks : {3.0F, 7.0F, 14.0F, 26.0F, 44.0F}) consider({direction, ticks});
  }
  return its_danger;
}

Input Bot::play(const State& state, const Rules& rules) {
  Input input;
  input.hold(Button::fire);
  if (--until_look_ < 0) {
    until_look_ = 6 + random_.below(8);
    look(state, rules);
    if (plan(state, rules) > panic && state.ship.safety == 0) input.press(Button::bomb);
  }
  if (move_.ticks-- > 0) input.set_stick(move_.direction);
  return input;
}

}  // namespace afterglow::starfighter
