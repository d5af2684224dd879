#include "bench/scenes/pattern.hpp"

#include <ranges>

#include "afterglow/content/bind.hpp"
#include "afterglow/content/pack.hpp"
#include "afterglow/pattern/pattern.hpp"
#include "bench_pack.hpp"

namespace afterglow::bench {

Report pattern(const Options& options) {
  const Pattern weave = *bind_content<Pattern>((*decode_pack(packs::bench()))["weave"]);
  std::vector<Script> scripts;
  std::vector<Vec2> positions;
  const auto fire = [&](Vec2 position, double rand) {
    Emitter emitter = weave.start();
    weave.run(emitter, position, {.rand = rand}, [&](const PatternShot& shot) {
      scripts.push_back(*shot.script);
      positions.push_back(position);
    });
  };
  const auto step = [&](double rand) {
    const Surroundings around{.rand = rand};
    for (auto [script, position] : std::views::zip(scripts, positions)) {
      weave.run(script, position, around, [](const PatternShot&) {});
      position += script.body.velocity;
    }
  };
  return run_weave(options, fire, step, [&] {
    double total = 0;
    for (const Vec2 position : positions) total += position.x + position.y;
    return total;
  });
}

}  // namespace afterglow::bench
