#include "games/sandbox/rules.hpp"

#include "afterglow/physics/crowd.hpp"

namespace afterglow::sandbox {
namespace {

constexpr float tick_seconds = 1.0F / ticks_per_second;
/// Only the first so many are listened to for knocks.
constexpr int heard_balls = 200;
constexpr float softest_knock = 45;

int last_crowding(const Rules& rules) { return static_cast<int>(rules.crowdings.size()) - 1; }

void choose_radii(State& state, const Rules& rules) {
  const Preset& preset = rules.presets[state.preset];
  state.radius.clear();
  double area = 0;
  for (int ball = 0; ball < rules.crowdings[state.crowding].balls; ++ball) {
    state.radius.push(state.random.between(preset.least_radius, preset.most_radius));
    area += pi * square(state.radius.back());
  }
  const float room = rules.most_cover * box.size.x * box.size.y;
  const float shrink = std::min(1.0F, std::sqrt(room / static_cast<float>(area)));
  for (float& radius : state.radius) radius *= shrink;
}

/// Lays new balls over the whole box, column by column, and sets them whirling.
void deal(State& state, const Rules& rules) {
  choose_radii(state, rules);
  const int count = state.radius.size();
  const int rows =
      std::max(1, static_cast<int>(std::lround(std::sqrt(count * box.size.y / box.size.x))));
  const int columns = (count + rows - 1) / rows;
  state.position.clear();
  state.velocity.clear();
  for (int ball = 0; ball < count; ++ball) {
    const int column = ball / rows;
    const Vec2 share{(column + 0.5F) / columns, (ball % rows + 0.5F) / rows};
    const Vec2 at = box.corner + Vec2{share.x * box.size.x, share.y * box.size.y};
    const Vec2 whirl = perpendicular(share * 2 - Vec2{1, 1});
    const Vec2 scatter = heading(state.random.between(0, tau)) * (state.radius[ball] / 12);
    state.position.push(box.grown(-state.radius[ball]).clamp(at));
    state.velocity.push((whirl + scatter) * rules.deal_speed);
  }
}

/// Throws the balls up, in a wave across the box.
void toss(State& state, const Rules& rules) {
  const float phase = state.random.between(0, tau);
  for (int ball = 0; ball < state.position.size(); ++ball) {
    const Vec2 wave = heading(phase + 1.5F * tau * state.position[ball].x / box.size.x);
    state.velocity[ball] += Vec2{0.25F * wave.x, 0.3F * wave.y - 0.7F} * rules.toss_speed;
  }
}

void work_buttons(State& state, const Rules& rules, Input input, Workspace& work) {
  const auto pressed = [&](Button button) {
    if (input.pressed(button)) work.emit(Happened::pressed, {.subject = static_cast<int>(button)});
    return input.pressed(button);
  };
  const std::pair before{state.crowding, state.preset};
  if (state.crowding > 0 && pressed(Button::fewer)) --state.crowding;
  if (state.crowding < last_crowding(rules) && pressed(Button::more)) {
    state.collide |= rules.crowdings[++state.crowding].collide;
  }
  if (pressed(Button::preset)) state.preset = (state.preset + 1) % std::ssize(rules.presets);
  if (pressed(Button::collide)) state.collide = !state.collide;
  if (pressed(Button::pull)) state.pull = !state.pull;
  if (pressed(Button::toss)) toss(state, rules);
  if (before == std::pair{state.crowding, state.preset}) return;
  deal(state, rules);
  work.emit(Happened::dealt);
}

void stir(State& state, const Preset& preset) {
  const float kick = (state.pull ? -tick_seconds : tick_seconds) * preset.force;
  for (int ball = 0; ball < state.position.size(); ++ball) {
    const Vec2 away = state.position[ball] - state.cursor.at;
    if (length_squared(away) >= square(preset.reach)) continue;
    state.velocity[ball] +=
        normalised(away) * (kick * (preset.reach - length(away)) / preset.reach);
  }
}

void move_balls(State& state, const Rules& rules, Workspace& work) {
  const Preset& preset = rules.presets[state.preset];
  physics::step({state.position, state.velocity, state.radius},
                {.box = box,
                 .seconds = tick_seconds,
                 .substeps = rules.crowdings[state.crowding].substeps,
                 .gravity = preset.gravity,
                 .floor_restitution = preset.floor_restitution,
                 .wall_restitution = preset.wall_restitution,
                 .floor_friction = preset.floor_friction,
                 .collide = state.collide,
                 .restitution = preset.ball_restitution,
                 .top_speed = rules.top_speed},
                work);
}

/// A replay's checkpoints digest events, so through these they answer for every ball.
void listen(const State& state, std::span<const Vec2> velocity_before, Workspace& work) {
  Event knock;
  for (int ball = 0; ball < std::ssize(velocity_before); ++ball) {
    const int change = static_cast<int>(distance(state.velocity[ball], velocity_before[ball]));
    if (change > knock.value)
      knock = {.at = state.position[ball], .subject = ball, .value = change};
  }
  if (knock.value >= softest_knock) work.emit(Happened::knock, knock);

  int motion = 0;
  for (const Vec2 velocity : state.velocity) {
    motion += static_cast<int>(std::abs(velocity.x) + std::abs(velocity.y));
  }
  work.emit(Happened::motion, {.value = motion});
}

}  // namespace

Result<> Preset::validate() const {
  return require(least_radius <= most_radius && most_radius <= 2.5F * least_radius,
                 "most_radius must be from 1 to 2.5 times least_radius");
}

Result<> Rules::validate() const {
  return require(!presets.empty() && !crowdings.empty(), "needs a preset and a crowding");
}

void SandboxSimulation::start(State& state, const Rules& rules, Setup setup) {
  state.random = Random::seeded(setup.seed);
  state.cursor.at = box.centre();
  state.crowding = std::clamp(setup.stage, 0, last_crowding(rules));
  state.collide = rules.crowdings[state.crowding].collide;
  deal(state, rules);
}

void SandboxSimulation::tick(State& state, const Rules& rules, Input input, Workspace& work) {
  state.cursor.follow(input, input.held(Button::stir), box, rules.cursor_speed * tick_seconds);
  work_buttons(state, rules, input, work);
  if (state.stirring()) stir(state, rules.presets[state.preset]);

  const std::span before = work.scratch.take<Vec2>(std::min(heard_balls, state.velocity.size()));
  std::copy_n(state.velocity.begin(), before.size(), before.begin());
  move_balls(state, rules, work);
  listen(state, before, work);
}

std::string_view SandboxSimulation::violation(const State& state, const Rules& rules) {
  if (state.position.size() != rules.crowdings[state.crowding].balls) return "a ball is missing";
  for (int ball = 0; ball < state.position.size(); ++ball) {
    if (!box.grown(0.01F - state.radius[ball]).contains(state.position[ball])) {
      return "a ball is outside the box";
    }
    if (!std::isfinite(length(state.velocity[ball]))) return "a ball's speed is not finite";
  }
  return {};
}

std::vector<std::string> SandboxSimulation::stages(const Rules& rules) {
  std::vector<std::string> names(rules.crowdings.size());
  std::ranges::transform(rules.crowdings, names.begin(),
                         [](const Crowding& each) { return concat(each.balls.value, " balls"); });
  return names;
}

}  // namespace afterglow::sandbox
