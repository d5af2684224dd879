// What a scene or a native peer is written with. scene.ts is the same for peers in JavaScript.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <utility>
#include <vector>

namespace afterglow::bench {

struct Options {
  int n = 0;  ///< The size of the scene.
  std::uint32_t seed = 0;
  bool submit = false;    ///< Time submission to GL, not drawing on the processor.
  std::string_view game;  ///< For a scene that can play any.
};

struct Report {
  double ms = 0;  ///< The median step.
  double p99 = 0;
  double check = 0;  ///< Shows that the engine and its peer did the same work.
  std::vector<std::pair<std::string_view, double>> extras;
};

struct Schedule {
  int warm_up = 0;
  int steps = 0;
  int batch = 1;  ///< Steps timed together, where one is near the clock's resolution.
};

/// Runs `step` as scheduled, and fills in `ms` and `p99`.
Report measure(Schedule schedule, const std::function<void()>& step);

/// The generator of every scene, simple enough to be the same in any language.
struct Generator {
  std::uint32_t state;

  /// In [0, 1).
  float next() {
    state = state * 1664525U + 1013904223U;
    return static_cast<float>(state >> 8) * 0x1p-24F;
  }
};

/// Moves along one axis, and turns back if that leaves [0, most].
inline void bounce(float& position, float& velocity, float most) {
  position += velocity;
  velocity = position < 0 || position > most ? -velocity : velocity;
}

struct Scene {
  std::string_view name;
  Report (*run)(const Options&);
};

/// Those in this program. The build lists them, from the names of their files.
std::vector<Scene> scenes();

}  // namespace afterglow::bench
