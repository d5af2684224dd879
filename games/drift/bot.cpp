#include "games/drift/bot.hpp"

#include "games/drift/rules/queries.hpp"

namespace afterglow::drift {
namespace {

constexpr float sight = 190;
constexpr float horizon_ticks = 40;
/// The room that it likes to keep around the core.
constexpr float comfort = 14;
/// The most that it misjudges a velocity by, as a share of the speed.
constexpr float misjudgement = 0.1F;
/// The most that its thumb strays from a move, as a share of the move.
constexpr float clumsiness = 0.15F;
/// It bombs when even its best move looks this bad.
constexpr float panic = 0.75F;
/// The most that its thumb misses the place that it is making for by, in units.
constexpr float tremor = 3;
/// It can follow this many bullets; in a thicker storm it loses sight of a share of them until they
/// are close.
constexpr float attention = 30;
constexpr float close = 46;
constexpr float home_y = 520;

/// A thumb takes a moment over even a short move.
float ticks_to_move(float way) { return std::max(5.0F, way / (Bot::top_speed * 0.8F)); }

/// 1 for a hit now, and less for a later one or a near miss.
float alarm(float clearance, float ticks_away) {
  const float nearness = clearance < 0 ? 1 : 0.35F * square(saturate(1 - clearance / comfort));
  return nearness / (1 + ticks_away * 0.06F);
}

/// Under the target that is the least trouble to reach, or at a capsule.
Vec2 choose_place(const State& state, const Rules& rules) {
  const Vec2 ship = state.ship.position;
  for (const auto capsule : state.capsules) {
    if (capsule.position.y > 330) return capsule.position + capsule.velocity * Bot::delay_ticks;
  }
  Vec2 place{field.centre().x, home_y};
  float least = 1e9F;
  for (const auto enemy : state.enemies) {
    const float range = ship.y - enemy.position.y;
    if (rules.enemies[enemy.kind].armoured || range < 50 || !field.contains(enemy.position))
      continue;
    const float lead =
        Bot::delay_ticks + range / std::max(1.0F, rules.weapons[state.ship.weapon].speed.value);
    const float x = enemy.position.x + enemy.velocity.x * lead;
    const float trouble =
        std::abs(x - ship.x) + range * 0.2F - enemy.radius * 3 + (enemy.exposed ? 0 : 150);
    if (trouble >= least) continue;
    least = trouble;
    place.x = std::clamp(x, 30.0F, field.size.x - 30);
  }
  return place;
}

}  // namespace

void Bot::look(const State& state, const Rules& rules, Glimpse& glimpse) {
  const auto seen = [&](Vec2 position, Vec2 velocity, float radius) {
    velocity += perpendicular(velocity) * random_.between(-misjudgement, misjudgement);
    return Thing{position + velocity * delay_ticks, velocity, radius + rules.ship.core};
  };
  const auto notice = [&](const auto& body) {
    const float range = sight + body.radius + length(body.velocity) * delay_ticks;
    if (length_squared(body.position - state.ship.position) > square(range)) return;
    glimpse.dangers.push(seen(body.position, body.velocity, body.radius));
  };
  glimpse.dangers.clear();
  glimpse.beams.clear();
  for (int index = 0; index < state.enemies.size(); ++index) {
    notice(state.enemies[index]);
    if (const auto beam = beam_of(state, rules, index)) {
      const auto end = [&](int at) {
        return seen(state.enemies[at].position, state.enemies[at].velocity, beam->radius + 3);
      };
      glimpse.beams.push({end(beam->from), end(beam->to)});
    }
  }
  const float followed = 0.5F + 0.5F * attention / static_cast<float>(state.bullets.size() + 1);
  for (int index = 0; index < state.bullets.size(); ++index) {
    const auto bullet = state.bullets[index];
    // By its Id, so that it is the same bullets from one look to the next.
    const Id id = state.bullets.id_of(index);
    if (Random::seeded(id.slot * 1024 + id.generation).chance(followed) ||
        distance(bullet.position, state.ship.position) < close) {
      notice(bullet);
    }
  }
  glimpse.wish = choose_place(state, rules);
}

float Bot::danger(const Glimpse& glimpse, Vec2 from, Vec2 to) {
  const float moving = ticks_to_move(distance(from, to));
  const Vec2 pace = (to - from) / moving;
  float sum = 0;
  for (const Thing& thing : glimpse.dangers) {
    const auto passing = [&](Vec2 offset, Vec2 closing, float start, float ticks) {
      const float when =
          std::clamp(-dot(offset, closing) / (length_squared(closing) + 1e-6F), 0.0F, ticks);
      const float squared = length_squared(offset + closing * when);
      if (squared > square(thing.radius + comfort)) return 0.0F;
      return alarm(std::sqrt(squared) - thing.radius, start + when);
    };
    sum += std::max(passing(thing.position - from, thing.velocity - pace, 0, moving),
                    passing(thing.position + thing.velocity * moving - to, thing.velocity, moving,
                            horizon_ticks - moving));
  }
  for (const auto& [a, b] : glimpse.beams) {
    float worst = 0;
    // A beam takes longer to get around, so it looks further ahead for those.
    for (int tick = 0; tick < 100; tick += tick < 24 ? 2 : 4) {
      const auto when = static_cast<float>(tick);
      const Vec2 ship = from + pace * std::min(when, moving);
      const Vec2 nearest =
          nearest_on_segment(ship, a.position + a.velocity * when, b.position + b.velocity * when);
      worst = std::max(worst, alarm(distance(ship, nearest) - a.radius, when / 2));
    }
    sum += worst;
  }
  return sum;
}

float Bot::plan(const Glimpse& glimpse, Vec2 from, Rect bounds) {
  float least_cost = 1e9F;
  float its_danger = 0;
  const auto consider = [&](Vec2 place) {
    place = bounds.clamp(place);
    const Vec2 off = place - glimpse.wish;
    const float bother = length({off.x, off.y * 0.7F}) * 0.0007F + distance(place, from) * 0.0002F;
    if (bother >= least_cost) return;
    const float risk = danger(glimpse, from, place);
    if (risk + bother >= least_cost) return;
    least_cost = risk + bother;
    its_danger = risk;
    goal_ = place;
  };
  consider(goal_);
  consider(from + limited(glimpse.wish - from, 70));
  consider(from);
  const float first = random_.between(0, tau);
  for (int spoke = 0; spoke < 12; ++spoke) {
    const Vec2 direction = heading(first + tau * static_cast<float>(spoke) / 12);
    for (const float way : {9.0F, 22.0F, 48.0F, 100.0F, 190.0F}) consider(from + direction * way);
  }
  return its_danger;
}

Input Bot::play(const State& state, const Rules& rules) {
  const Ship& ship = state.ship;
  Input input;
  if (tick_ < delay_ticks) goal_ = ship.position;
  if (tick_ % ticks_between_looks == 0) {
    const auto newest = static_cast<std::size_t>(tick_ / ticks_between_looks);
    look(state, rules, glimpses_[newest % glimpses_.size()]);
    if (tick_ >= delay_ticks) {
      const Glimpse& oldest = glimpses_[(newest + 1) % glimpses_.size()];
      const bool cornered = plan(oldest, ship.position, ship_bounds(rules).grown(-6)) > panic;
      miss_ = heading(random_.between(0, tau));
      miss_ *= random_.between(0, tremor);
      if (cornered && ship.safety == 0) input.press(Button::bomb);
    }
  }
  ++tick_;
  const Vec2 way = goal_ + miss_ - ship.position;
  Vec2 move = way * 0.35F;
  move += perpendicular(move) * random_.between(-clumsiness, clumsiness);
  // Short of the top speed by what rounding to half units can add.
  input.set_pointer(limited(move, top_speed - 0.36F));
  return input;
}

}  // namespace afterglow::drift
