// A game for soak and test to catch out. Its seed chooses the fault.
#include "afterglow/shell/run.hpp"

using namespace afterglow;

enum Seed : std::uint32_t { sound = 1, overrun, allocation, hidden_static, libm, stashed, slow };

template <template <class> class Field>
struct Enemy {
  Field<double> x;
};

struct Faulty {
  static constexpr About about{.name = "faulty"};

  struct Rules {};

  struct State {
    std::uint32_t seed = 0;
    int ticks = 0, count = 0;
    Pool<Enemy, 20> enemies;
  };

  static inline int stash = 0;

  static void start(State& state, const Rules&, Setup setup) {
    state.seed = setup.seed;
    stash = static_cast<int>(setup.seed);
    while (state.enemies.spawn({})) {
    }
  }

  static void tick(State& state, const Rules&, Input, Workspace&) {
    static int calls = 0;
    double& x = state.enemies[17].x;
    ++state.ticks;
    switch (state.seed) {
      case overrun: ++state.count; break;
      case allocation: make_list(x, state.ticks); break;
      case hidden_static: x += state.ticks >= 812 ? ++calls : 0; break;
      case libm: x = std::sin(state.ticks * 0.37); break;
      case stashed: x = stash; break;
      case slow:
        for (int step = 0; step < 100'000; ++step) x = std::sqrt(x + step);
        break;
      default: break;
    }
  }

  static void make_list(double& x, int count) {
    std::vector<double> list(count);
    double* volatile seen = list.data();  // Or the compiler would leave the list out.
    x += *seen;
  }

  static Status status(const State&) { return {}; }

  static std::string_view violation(const State& state, const Rules&) {
    return state.count < 100 ? "" : "the count stays below 100";
  }

  struct View {
    View(const Rules&, const Studio&) {}
    void draw(const State&, const Frame&) {}
  };
};

int main(int argc, char** argv) { return run(cartridge<Faulty>(), argc, argv); }
