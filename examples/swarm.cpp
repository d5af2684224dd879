// A pool's columns go whole to the bulk calls: one sweeps 4,000 motes, and one draws them.
#include "afterglow/collide/circles.hpp"
#include "afterglow/shell/run.hpp"

using namespace afterglow;

constexpr Rect field{{0, 0}, {640, 360}};
constexpr float plough_radius = 40;

template <template <class> class Field>
struct Mote {
  Field<Vec2> position, velocity;
};

struct Swarm {
  static constexpr About about{
      .name = "swarm", .title = "Swarm", .toy = true, .controls = {.pointing = Pointing::drag}};

  struct Rules {};
  struct State {
    Vec2 plough = field.centre();
    Pool<Mote, 4000> motes;
  };

  static void start(State& state, const Rules&, Setup setup) {
    Random random = Random::seeded(setup.seed);
    while (state.motes.size() < state.motes.capacity) {
      state.motes.spawn({.position = {random.between(0, 640), random.between(0, 360)}});
    }
  }

  static void tick(State& state, const Rules&, Input input, Workspace& work) {
    const Circle plough{state.plough, input.stick() * 5 + input.pointer(), plough_radius};
    const auto motes = state.motes.columns();
    for (const Hit& hit :
         first_hits({motes.position, motes.velocity}, only(plough), work.scratch)) {
      motes.velocity[hit.mover] =
          plough.velocity + normalised(motes.position[hit.mover] - plough.position) * 2;
    }
    for (auto [position, velocity] : state.motes) {
      velocity = mix(velocity, {1, 0}, 0.02F);
      position = field.wrap(position + velocity);
    }
    state.plough = field.clamp(plough.position + plough.velocity);
  }

  static Status status(const State&) { return {}; }

  struct View {
    Sprite mote, plough;

    View(const Rules&, const Studio& studio)
        : mote(studio.atlas.spot(3)),
          plough(studio.atlas.glow(Figure::circle(plough_radius), {.colour = rgb(0xffa040)})) {}

    void draw(const State& state, const Frame& frame) const {
      frame.draw.sprites(mote, state.motes.columns().position, {.tint = about.accent});
      frame.draw.sprite(plough, state.plough);
    }
  };
};

int main(int argc, char** argv) { return run(cartridge<Swarm>(), argc, argv); }
