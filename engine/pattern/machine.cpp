// Runs compiled patterns. Where BulletML leaves a choice, this does as libBulletML does, because
// that is what patterns were written against.
#include <array>
#include <limits>
#include <utility>

#include "afterglow/pattern/formula.hpp"
#include "afterglow/pattern/motion.hpp"
#include "afterglow/pattern/pattern.hpp"

namespace afterglow {
namespace bulletml {
namespace {

constexpr double fastest = 10'000;
constexpr std::int32_t never = std::numeric_limits<std::int32_t>::max();

/// The stack is checked only at jumps, so above this it has room for one more whole frame.
constexpr int deepest_stack = 128;
constexpr int largest_frame = 2 * most_parameters + deepest_element + 2 * deepest_formula + 8;

double bounded(double value) { return std::clamp(value, -largest_value, largest_value); }
double as_share(double value) { return value > 0 ? std::min(value, 1.0) : 0; }
float as_speed(double value) { return static_cast<float>(std::clamp(value, -fastest, fastest)); }

/// In [0, 360]. Which end a whole turn lands on decides which way a half turn goes.
double one_turn(double degrees) {
  if (degrees > 360) return degrees - 360 * (std::ceil(degrees / 360) - 1);
  return degrees < 0 ? degrees - 360 * std::floor(degrees / 360) : degrees;
}

/// A new script's first run is at age 1.
Strand strand_at(std::int32_t address) { return {.next = address, .clock = 1}; }

/// One strand's commands for one tick.
struct Turn {
  ScriptBody& body;
  Strand& strand;
  Vec2 to_target;
  const Surroundings& around;
  ShotSink fire;
  bool shot_has_direction = false;
  bool shot_has_speed = false;

  double aim() const {
    const Vec2 seen = rotated(to_target, {body.frame.x, -body.frame.y});
    return arctangent(body.mirrored ? -seen.x : seen.x, -seen.y) / radians_a_degree;
  }

  double remember_direction(double degrees) {
    strand.has_last_direction = true;
    return strand.last_direction = degrees;
  }

  double direction(Type type, double value) {
    if (type == Type::aim) value += aim();
    if (type == Type::relative) value += body.direction;
    if (type == Type::sequence) {
      value = strand.has_last_direction ? value + strand.last_direction : aim();
    }
    return remember_direction(one_turn(value));
  }

  float speed(Type type, double value) {
    if (type == Type::relative) value += body.speed;
    if (type == Type::sequence) value = strand.has_last_speed ? value + strand.last_speed : 1;
    strand.has_last_speed = true;
    return strand.last_speed = as_speed(value);
  }

  void shoot(const Instruction& instruction, int address, const double* parameters) {
    if (!std::exchange(shot_has_speed, false)) speed(Type::absolute, 1);
    if (!std::exchange(shot_has_direction, false)) remember_direction(aim());
    PatternShot shot{.velocity = bearing_of(body, strand.last_direction) * strand.last_speed,
                     .direction = strand.last_direction,
                     .speed = strand.last_speed,
                     .label = static_cast<int>(instruction.value)};
    if (instruction.target == address) return fire(shot);
    Script script{.body = {.velocity = shot.velocity,
                           .finished = false,
                           .mirrored = body.mirrored,
                           .speed = shot.speed,
                           .direction = shot.direction,
                           .frame = body.frame},
                  .strand = strand_at(address)};
    for (int at = 0; at < instruction.count; ++at) script.strand.held.push(parameters[at]);
    shot.script = &script;
    fire(shot);
  }

  template <class Real>
  void begin(Ramp<Real>& ramp, RampBit bit, Real from, Real to, int term) {
    ramp = {from, to, strand.clock, strand.clock + term};
    strand.ramping |= bit;
    // A ramp that starts in the past makes its value jump, which a glide cannot.
    if (strand.clock < body.age) body.wake = 0;
  }

  void change_direction(Type type, double value, int term) {
    double angle = value * term;
    if (type != Type::sequence) {
      const double one_way = direction(type, value) - body.direction;
      const double other_way = one_way > 0 ? one_way - 360 : one_way + 360;
      angle = std::abs(one_way) < std::abs(other_way) ? one_way : other_way;
    }
    begin(strand.direction, direction_bit, body.direction, body.direction + angle, term);
  }

  void change_speed(Type type, double value, int term) {
    const float to =
        type == Type::sequence ? as_speed(body.speed + value * term) : speed(type, value);
    begin(strand.speed, speed_bit, body.speed, to, term);
  }

  void accelerate(bool across, Type type, double value, int term) {
    const float from = across ? body.accel.x : body.accel.y;
    if (type == Type::sequence) value *= term;
    begin(across ? strand.accel_x : strand.accel_y, across ? accel_x_bit : accel_y_bit, from,
          as_speed(type == Type::absolute ? value : from + value), term);
  }

  Fault suspend(int next, std::span<const double> stack) {
    strand.next = next;
    strand.held.clear();
    for (const double value : stack) {
      if (!strand.held.push(value)) return Fault::too_deep;
    }
    return Fault::none;
  }

  Fault run(const Instruction* code, int& steps) {
    std::array<double, deepest_stack + largest_frame> stack;
    double* const bottom = stack.data();
    double* top = bottom;  // One past the last value.
    for (const double value : strand.held) *top++ = value;
    const auto pop = [&top] { return *--top; };
    const auto term = [&top] { return static_cast<int>(top[-2]); };
    int next = strand.next;
    int shots = 0;
    bool acted = false;

    while (++steps <= most_steps_a_tick) {
      const Instruction& step = code[next++];
      switch (step.op) {
        case Op::number: *top++ = step.value; continue;
        case Op::parameter: *top = top[-step.depth], ++top; continue;
        case Op::rank: *top++ = as_share(around.rank); continue;
        case Op::rand:
          *top++ = around.random ? around.random->unit() : as_share(around.rand);
          continue;
        case Op::negate: top[-1] = -top[-1]; continue;
        case Op::add: --top, top[-1] = bounded(top[-1] + *top); continue;
        case Op::subtract: --top, top[-1] = bounded(top[-1] - *top); continue;
        case Op::multiply: --top, top[-1] = bounded(top[-1] * *top); continue;
        case Op::divide:
        case Op::remainder:
          if (pop() == 0) return Fault::division_by_zero;
          // fmod is exact, so it is the same everywhere.
          top[-1] = step.op == Op::divide ? bounded(top[-1] / *top) : std::fmod(top[-1], *top);
          continue;

        case Op::jump:
          if (top - bottom > deepest_stack) return Fault::too_deep;
          next = step.target;
          continue;
        case Op::slide:
          for (double* kept = top - step.count; kept != top; ++kept) kept[-step.depth] = *kept;
          top -= step.depth;
          continue;
        case Op::back:
          top -= step.depth;
          if (top == bottom) return suspend(-1, {});
          next = static_cast<int>(pop());
          continue;
        case Op::loop:
          if (--top[-1] >= 1) {
            next = step.target;
          } else {
            --top;
          }
          continue;
        case Op::rest:
          if (acted) return suspend(next, {bottom, top});
          continue;

        case Op::wait:
          strand.clock += std::max(0, static_cast<int>(pop()));
          if (strand.clock > body.age) return suspend(next, {bottom, top});
          break;
        case Op::vanish: body.vanished = true; break;
        case Op::direction: direction(step.type, pop()), shot_has_direction = true; break;
        case Op::speed: speed(step.type, pop()), shot_has_speed = true; break;
        case Op::shoot:
          if (++shots > most_shots_a_tick) return Fault::too_many_shots;
          shoot(step, next, top - step.depth);
          next = step.target;
          break;
        case Op::change_direction: change_direction(step.type, top[-1], term()), --top; break;
        case Op::change_speed: change_speed(step.type, top[-1], term()), --top; break;
        case Op::accel_x:
        case Op::accel_y:
          accelerate(step.op == Op::accel_x, step.type, top[-1], term()), --top;
          break;
      }
      acted = true;
    }
    return Fault::too_much_work;
  }
};

/// Moves a strand's ramps on, runs its commands if they are due, and notes when more will be.
void take_turn(Turn turn, const Program& program) {
  ScriptBody& body = turn.body;
  Strand& strand = turn.strand;
  follow_ramps(body, strand);
  if (strand.next >= 0 && strand.clock <= body.age && body.fault == Fault::none) {
    int steps = 0;
    body.fault = turn.run(program.code.data(), steps);
    if (turn.around.steps != nullptr) *turn.around.steps += steps;
  }
  if (strand.next >= 0) body.wake = std::min(body.wake, strand.clock);
}

bool is_over(const ScriptBody& body) {
  return body.wake == never || body.vanished || body.fault != Fault::none;
}

}  // namespace
}  // namespace bulletml

Emitter Pattern::start(Stance stance) const {
  Emitter emitter{.body = {.finished = false,
                           .mirrored = stance.mirrored,
                           .frame = heading(stance.turn) * stance.speed}};
  for (const std::int32_t top : program_.tops) emitter.strands.push(bulletml::strand_at(top));
  return emitter;
}

void Pattern::advance(Script& script, Vec2 position, const Surroundings& around,
                      ShotSink fire) const {
  using namespace bulletml;
  auto& [glide, body, strand] = script;
  const bool steered = strand.ramping != 0;
  body.wake = never;
  take_turn({body, strand, around.target - position, around, fire}, program_);
  if (steered || strand.ramping != 0) {
    glide = start_glide(body, strand);
    body.velocity = glide.velocity();
  } else {
    glide = {.accel = body.velocity};
  }
  body.finished = is_over(body);
}

// Emitters are few, and their strands may steer against each other, so they do not glide.
void Pattern::advance(Emitter& emitter, Vec2 position, const Surroundings& around,
                      ShotSink fire) const {
  using namespace bulletml;
  ScriptBody& body = emitter.body;
  bool steered = false;
  body.wake = never;
  for (Strand& strand : emitter.strands) {
    steered = steered || strand.ramping != 0;
    take_turn({body, strand, around.target - position, around, fire}, program_);
    if (strand.ramping != 0) body.wake = 0;
  }
  if (steered) body.velocity = steady_glide(body).velocity();
  body.finished = is_over(body);
}

}  // namespace afterglow
