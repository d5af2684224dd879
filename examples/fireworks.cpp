// Events. A tick only says what has happened; the view turns that into light and sound.
#include "afterglow/shell/run.hpp"

using namespace afterglow;

constexpr Rect sky{{0, 0}, {640, 360}};
constexpr std::array actions{Action{.name = "Burst", .keys = {Key::space}, .touch = sky}};

struct Fireworks {
  static constexpr About about{
      .name = "fireworks",
      .title = "Fireworks",
      .toy = true,
      .controls = {.actions = actions, .pointing = Pointing::position, .stick = false},
  };

  struct Rules {};
  struct State {
    Random random;
  };

  enum class Button { burst };
  enum class Happening { burst };

  static void start(State& state, const Rules&, Setup setup) {
    state.random = Random::seeded(setup.seed);
  }

  static void tick(State& state, const Rules&, Input input, Workspace& work) {
    if (input.pressed(Button::burst)) work.emit(Happening::burst, {.at = input.pointer()});
    if (!state.random.chance(0.05F)) return;
    work.emit(Happening::burst,
              {.at = {state.random.between(60, 580), state.random.between(50, 260)}});
  }

  static Status status(const State&) { return {}; }

  struct View {
    Sound bang;

    View(const Rules&, const Studio& studio)
        : bang(studio.mixer.add(SoundEffect{
              .tones = {{.wave = Waveform::noise, .cutoff = 600, .sweep = 24, .decay = 0.8F}},
              .vary = 4})) {}

    void react(const Event& event, const State&, const Stage& stage) const {
      // The effects have random numbers of their own, so a view cannot disturb a replay.
      const Colour colour = mix(rgb(0xff6030), rgb(0x40a0ff), stage.effects.random.unit());
      stage.effects.burst({.at = event.at,
                           .count = 160,
                           .speed = {30, 260},
                           .life = {0.6F, 1.6F},
                           .colour = colour});
      stage.effects.ring({.at = event.at, .radius = 70, .colour = colour});
      stage.mixer.play(bang, {.pan = event.at.x / sky.centre().x - 1});
    }

    void draw(const State&, const Frame& frame) const { frame.effects.draw_particles(frame.draw); }
  };
};

int main(int argc, char** argv) { return run(cartridge<Fireworks>(), argc, argv); }
