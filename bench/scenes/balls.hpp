// Elastic balls with no gravity, in a box that they fill to 30%.
#pragma once

#include "afterglow/core/maths.hpp"
#include "bench/scene.hpp"

namespace afterglow::bench {

struct Balls {
  static constexpr float radius = 0.5F;
  static constexpr float seconds = 1.0F / 60;
  static constexpr Schedule schedule{.warm_up = 60, .steps = 120};

  float side;
  std::vector<Vec2> position, velocity;
  double first_energy;

  explicit Balls(const Options& options) : side(std::sqrt(options.n * pi * square(radius) / 0.3F)) {
    Generator random{options.seed};
    const int columns = static_cast<int>(std::ceil(std::sqrt(options.n)));
    for (int made = 0; made < options.n; ++made) {
      const int row = made / columns;
      position.push_back(Vec2{made % columns + 0.5F, row + 0.5F} * (side / columns));
      velocity.push_back({20 * random.next() - 10, 20 * random.next() - 10});
    }
    first_energy = energy();
  }

  double energy() const {
    double sum = 0;
    for (const Vec2 each : velocity) sum += length_squared(each);
    return sum;
  }

  /// In diameters.
  double deepest_overlap() const {
    std::vector<Vec2> sorted = position;
    std::ranges::sort(sorted, {}, &Vec2::x);
    float nearest = 2 * radius;
    for (auto a = sorted.begin(); a != sorted.end(); ++a) {
      for (auto b = a + 1; b != sorted.end() && b->x - a->x < nearest; ++b) {
        nearest = std::min(nearest, distance(*a, *b));
      }
    }
    return 1 - nearest / (2 * radius);
  }

  /// `contacts` is the count over all the steps.
  Report checked(Report report, double contacts) const {
    report.check = energy() / first_energy;
    report.extras = {{"contacts", contacts / (schedule.warm_up + schedule.steps)},
                     {"overlap", deepest_overlap()}};
    return report;
  }
};

}  // namespace afterglow::bench
