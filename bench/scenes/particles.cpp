// Particles that fall, bounce and are born again. Nothing is drawn.
#include "afterglow/effects/spray.hpp"
#include "bench/scene.hpp"

namespace afterglow::bench {

Report particles(const Options& options) {
  Spray spray{{.capacity = options.n, .gravity = 450, .floor = 1280, .restitution = 0.6F}};
  Generator random{options.seed};
  const auto newborn = [&] {
    return Mote{.position = {360, 1200},
                .velocity = {200 * (random.next() - 0.5F), 300 * (random.next() - 1)},
                .decay = 0.3F + 0.5F * random.next()};
  };
  for (int made = 0; made < options.n; ++made) {
    Mote mote = newborn();
    mote.life = random.next();
    spray.add(mote);
  }
  Report report = measure({.warm_up = 120, .steps = options.n > 200'000 ? 60 : 300}, [&] {
    for (int dead = spray.advance(1.0F / 60); dead > 0; --dead) spray.add(newborn());
  });
  spray.for_each([&](const Mote& mote) { report.check += mote.position.y; });
  report.check /= options.n;
  return report;
}

}  // namespace afterglow::bench
