// A game for soak to catch out: seed 2 breaks its invariant, and seed 3 allocates.
#include "afterglow/shell/run.hpp"

using namespace afterglow;

struct Faulty {
  static constexpr About about{.name = "faulty"};

  struct Rules {};

  struct State {
    std::uint32_t seed = 0;
    int count = 0;
  };

  static void start(State& state, const Rules&, Setup setup) { state.seed = setup.seed; }

  static void tick(State& state, const Rules&, Input, Workspace&) {
    if (state.seed == 2) ++state.count;
    if (state.seed != 3) return;
    void* volatile block = ::operator new(1);  // Volatile, or the compiler would leave it out.
    ::operator delete(block);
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
