#include "afterglow/pattern/trace.hpp"

#include <deque>

namespace afterglow {
namespace {

/// Positions are doubles, so that a body far from the start is still placed to a small fraction.
template <class Kind>
struct Traced {
  Kind script;
  double x = 0;
  double y = 0;
};

class Tracer {
 public:
  Tracer(const Pattern& pattern, TraceOptions options) : pattern_(pattern), options_(options) {}

  Trace run() && {
    Traced<Emitter> emitter{pattern_.start()};
    for (bool busy = true; busy && tick_ < options_.ticks && !over(); ++tick_) {
      const std::size_t born = bullets_.size();
      steps_ = 0;
      step(emitter);
      for (std::size_t at = 0; at < born && !over(); ++at) step(bullets_[at]);
      std::erase_if(bullets_, [](const auto& bullet) { return bullet.script.body.finished; });
      busy = !bullets_.empty() || !emitter.script.body.finished;
    }
    return std::move(trace_);
  }

 private:
  bool over() const { return !trace_.outcome || trace_.shots.size() == most_traced_shots; }

  void stop(std::string_view problem) {
    trace_.outcome = failure("at tick ", tick_, " with $rank ", options_.rank, " and $rand ",
                             options_.rand, ", ", problem);
  }

  template <class Kind>
  void step(Traced<Kind>& traced) {
    const Surroundings around{.target = {static_cast<float>(trace_target.x - traced.x),
                                         static_cast<float>(trace_target.y - traced.y)},
                              .rank = options_.rank,
                              .rand = options_.rand,
                              .steps = &steps_};
    pattern_.run(traced.script, {}, around, [&](const PatternShot& shot) {
      if (over()) return;
      const double direction = shot.direction - 360 * std::floor(shot.direction / 360);
      trace_.shots.push_back({tick_, traced.x, traced.y, direction, shot.speed});
      if (shot.script != nullptr) bullets_.push_back({*shot.script, traced.x, traced.y});
    });
    const ScriptBody& body = traced.script.body;
    if (body.fault != Fault::none) {
      stop(explain(body.fault));
    } else if (steps_ > most_traced_steps_a_tick) {
      stop(concat("the bullets together take over ", most_traced_steps_a_tick,
                  " steps in one tick; give their actions longer waits"));
    }
    traced.x += body.velocity.x;
    traced.y += body.velocity.y;
  }

  const Pattern& pattern_;
  TraceOptions options_;
  int tick_ = 0;
  int steps_ = 0;                       ///< In this tick.
  std::deque<Traced<Script>> bullets_;  ///< Those that may yet fire.
  Trace trace_;
};

}  // namespace

Trace trace(const Pattern& pattern, TraceOptions options) { return Tracer{pattern, options}.run(); }

Result<> rehearse(const Pattern& pattern) {
  for (const double rank : {0.0, 0.5, 1.0}) {
    for (const double rand : {0.0, 0.5, 0.999}) {
      const Trace traced = trace(pattern, {.rank = rank, .rand = rand, .ticks = 3600});
      if (!traced.outcome) return traced.outcome;
    }
  }
  return {};
}

}  // namespace afterglow
