#include "bench/scenes/balls.hpp"

#include "afterglow/physics/crowd.hpp"

namespace afterglow::bench {

Report balls(const Options& options) {
  Balls balls{options};
  const std::vector<float> radii(options.n, Balls::radius);
  const auto work = std::make_unique<Workspace>(physics::crowd_scratch_bytes(options.n), 0);
  double contacts = 0;
  const Report report = measure(Balls::schedule, [&] {
    contacts += physics::step(
        {balls.position, balls.velocity, radii},
        {.box = {{}, {balls.side, balls.side}}, .seconds = Balls::seconds, .substeps = 1}, *work);
  });
  return balls.checked(report, contacts);
}

}  // namespace afterglow::bench
