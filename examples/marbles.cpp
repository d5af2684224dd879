// Ball physics: marbles fall through pegs, and the stick tilts the board.
#include "afterglow/physics/step.hpp"
#include "afterglow/shell/run.hpp"

using namespace afterglow;

constexpr Rect board{{0, -20}, {640, 400}};
constexpr float marble_radius = 6, peg_radius = 9;

physics::Course make_pegs() {
  std::vector<physics::Solid> pegs;
  for (int row = 0; row < 6; ++row) {
    for (int column = 0; column < 10; ++column) {
      const Vec2 centre{35 + column * 60 + row % 2 * 30.0F, 70 + row * 48.0F};
      pegs.push_back(
          {.shape = physics::circle(centre, peg_radius), .material = {.restitution = 0.7F}});
    }
  }
  return {std::move(pegs), marble_radius};
}

const physics::Course pegs = make_pegs();  // A constant is safe outside State.

struct Marbles {
  static constexpr About about{.name = "marbles", .title = "Marbles", .toy = true};
  static constexpr float tick_seconds = 1.0F / about.tick_rate;

  struct Rules {};
  struct State {
    Random random;
    List<physics::Ball, physics::most_balls> marbles;
  };

  enum class Happening { bounce };

  static void start(State& state, const Rules&, Setup setup) {
    state.random = Random::seeded(setup.seed);
  }

  static void tick(State& state, const Rules&, Input input, Workspace& work) {
    if (state.random.chance(0.2F)) {
      state.marbles.push(
          {.position = {state.random.between(40, 600), -10}, .radius = marble_radius});
    }
    const physics::World world{
        .course = pegs, .balls = state.marbles, .gravity = {input.stick().x * 300, 300}};
    for (const physics::Contact& contact : step(world, tick_seconds)) {
      work.emit(Happening::bounce, {.at = contact.at - contact.normal * marble_radius});
    }
    state.marbles.remove_if([](const auto& marble) { return !board.contains(marble.position); });
  }

  static Status status(const State&) { return {}; }

  struct View {
    Sprite marble, peg;

    View(const Rules&, const Studio& studio)
        : marble(studio.atlas.glow(Figure::circle(marble_radius), {.colour = rgb(0xffd060)})),
          peg(studio.atlas.glow(Figure::circle(peg_radius), {.colour = rgb(0x4070ff)})) {}

    void react(const Event& event, const State&, const Stage& stage) const {
      stage.effects.burst({.at = event.at, .count = 4, .colour = about.accent});
    }

    void draw(const State& state, const Frame& frame) const {
      for (const physics::Solid& solid : pegs.solids())
        frame.draw.sprite(peg, bounds_of(solid.shape).centre());
      for (const physics::Ball& ball : state.marbles) {
        frame.draw.sprite(marble,
                          between_ticks(ball.position, ball.velocity * tick_seconds, frame.alpha));
      }
      frame.effects.draw_particles(frame.draw);
    }
  };
};

int main(int argc, char** argv) { return run(cartridge<Marbles>(), argc, argv); }
