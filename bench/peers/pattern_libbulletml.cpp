// Bodies and their runners lie side by side in blocks, and move by single-precision sine and
// cosine.
#include "bench/peers/libbulletml.hpp"
#include "bench/scenes/pattern.hpp"

namespace afterglow::bench {

Report pattern_libbulletml(const Options& options) {
  using libbulletml::Field;
  Field field{AFTERGLOW_SOURCE "/bench/content/weave.xml"};
  // The emitters come first and then leave, so that only bullets are timed.
  for (int made = 0; made < options.n; ++made) field.add_emitter(0, 0);
  const auto fire = [&](Vec2 position, double rand) {
    Field::Body& emitter = field.bodies.front();
    emitter.x = position.x;
    emitter.y = position.y;
    field.rand = rand;
    Field::step<float>(emitter);
    field.bodies.pop_front();
  };
  const auto step = [&](double rand) {
    ++field.tick;
    field.rand = rand;
    for (Field::Body& body : field.bodies) Field::step<float>(body);
  };
  return run_weave(options, fire, step, [&] {
    double total = 0;
    for (const Field::Body& body : field.bodies) total += body.x + body.y;
    return total;
  });
}

}  // namespace afterglow::bench
