// Fast shots among slow enemies, five to one, at the same density whatever their number.
#pragma once

#include <cmath>
#include <numbers>

#include "afterglow/core/maths.hpp"
#include "bench/scene.hpp"

namespace afterglow::bench {

struct Swarm {
  struct Crowd {
    std::vector<Vec2> position, velocity;
    float radius;
  };

  float side;
  Crowd enemies{.radius = 8};
  Crowd shots{.radius = 2};

  /// `usual_side` is that of a swarm of 10,000 shots.
  explicit Swarm(const Options& options, int usual_side = 4096)
      : side(static_cast<float>(std::round(usual_side * std::sqrt(options.n / 10'000.0)))) {
    Generator random{options.seed};
    // Sixteenths add exactly in any precision, so every peer must count the same hits.
    const auto snapped = [](double value) {
      return static_cast<float>(std::floor(value * 16) / 16);
    };
    const auto draw = [&](double range, double less) {
      return snapped(range * random.next() - less);
    };
    for (int made = 0; made < options.n / 5; ++made) {
      enemies.position.push_back({draw(side, 0), draw(side, 0)});
      enemies.velocity.push_back({draw(4, 2), draw(4, 2)});
    }
    for (int made = 0; made < options.n; ++made) {
      shots.position.push_back({draw(side, 0), draw(side, 0)});
      const double angle = 2 * std::numbers::pi * random.next();
      shots.velocity.push_back({snapped(32 * std::cos(angle)), snapped(32 * std::sin(angle))});
    }
  }

  /// Each tick, `count_hits()` says how many shots hit, and then all move.
  Report run(auto count_hits) {
    double hits = 0;
    Report report = measure({.warm_up = 30, .steps = 120}, [&] {
      hits += static_cast<double>(count_hits());
      move(enemies, side);
      move(shots, side);
    });
    report.check = hits;
    return report;
  }

  static void move(Crowd& crowd, float side) {
    Vec2* velocity = crowd.velocity.data();
    for (Vec2& position : crowd.position) {
      bounce(position.x, velocity->x, side);
      bounce(position.y, velocity->y, side);
      ++velocity;
    }
  }
};

}  // namespace afterglow::bench
