// The rules and the view. The window, the page, menus, scores and replays come from the engine.
#include "afterglow/shell/run.hpp"
#include "content_pack.hpp"

namespace game {  // In here, your own names hide any of the engine's that are the same.
using namespace afterglow;

constexpr Rect arena{{12, 12}, {616, 336}};

template <template <class> class Field>
struct Hunter {
  Field<Vec2> position, velocity;
  Field<float> speed;
};

struct Chase {
  static constexpr About about{.name = "starter",
                               .title = "Starter",
                               .tagline = "Lure them in, then take the star",
                               .controls = {.pointing = Pointing::drag}};

  struct Rules {  // From content/rules.toml. A replay carries them, so each has bounds.
    Within<int, 1, 99> lives, hunter_gap;
    Within<float, 0.0F, 20.0F> ship_speed, hunter_speed;
    Within<float, 20.0F, 400.0F> blast_radius;
  };

  struct Assets {  // From content/assets/, a file each.
    Figure ship, hunter, star;
    SoundEffect blast;
  };

  struct State {  // All that one tick hands to the next.
    Random random;
    Vec2 ship = arena.centre(), velocity, star{480, 120};
    float angle = 0;
    Pool<Hunter, 256> hunters;
    int score = 0, lives = 0, ticks = 0;
  };

  enum class Happening { blast, kill, crash };

  static void start(State& state, const Rules& rules, Setup setup) {
    state.random = Random::seeded(setup.seed);
    state.lives = rules.lives;
  }

  static void tick(State& state, const Rules& rules, Input input, Workspace& work) {
    const Vec2 move = limited(input.stick() * rules.ship_speed + input.pointer(), 12);
    state.velocity = arena.clamp(state.ship + move) - state.ship;
    state.ship += state.velocity;
    state.angle = angle_of(heading(state.angle) + move * 0.1F);

    if (state.ticks % std::max(8, rules.hunter_gap - state.ticks / 180) == 0) {
      const Vec2 edge = arena.centre() + heading(state.random.between(0, tau)) * 400;
      state.hunters.spawn({edge, {}, rules.hunter_speed * state.random.between(0.5F, 1.6F)});
    }
    ++state.ticks;
    bool caught = false;
    for (auto [position, velocity, speed] : state.hunters) {
      velocity = mix(velocity, normalised(state.ship - position) * speed, 0.02F);
      position += velocity;
      caught |= distance(position, state.ship) < 11;
    }
    if (caught) {
      --state.lives;
      state.hunters.clear();
      work.emit(Happening::crash, {.at = state.ship});
    }
    if (distance(state.ship, state.star) < 18) explode(state, rules, work);
  }

  static void explode(State& state, const Rules& rules, Workspace& work) {
    int worth = 0;  // Each hunter is worth more than the last.
    state.hunters.remove_if([&](auto hunter) {
      if (distance(hunter.position, state.star) > rules.blast_radius) return false;
      state.score += worth += 10;
      work.emit(Happening::kill, {.at = hunter.position, .angle = angle_of(hunter.velocity)});
      return true;
    });
    work.emit(Happening::blast, {.at = state.star});
    state.star = arena.grown(-40).wrap(state.star + heading(state.random.between(0, tau)) * 220);
  }

  static Status status(const State& state) {
    return {.score = state.score, .lives = state.lives, .over = state.lives == 0};
  }

  struct Bot {  // Plays behind the title, and in the tests.
    std::uint32_t seed;
    Input play(const State& state, const Rules&) const {
      Vec2 way = normalised(state.star - state.ship) * (state.hunters.size() / 8.0F);
      for (const Vec2 hunter : state.hunters.columns().position) {
        const Vec2 away = state.ship - hunter;
        way += normalised(away + perpendicular(away) / 2) * (1500 / (1 + length_squared(away)));
      }
      Input input;
      input.set_stick(way + (arena.centre() - state.ship) / 700);
      return input;
    }
  };

  struct View {
    const Figure& debris;
    Sprite ship, hunter, star, reach;
    Font font;
    Sound blast;

    View(const Rules& rules, const Assets& assets, const Studio& studio)
        : debris(assets.hunter), font(studio.atlas, {.size = 14}) {
      ship = studio.atlas.glow(assets.ship);
      hunter = studio.atlas.glow(assets.hunter);
      star = studio.atlas.glow(assets.star, {.halo = 2});
      reach = studio.atlas.glow(Figure::circle(rules.blast_radius), {.colour = rgb(0x584418)});
      blast = studio.mixer.add(assets.blast);
    }

    void react(const Event& event, const State&, const Stage& stage) const {
      const auto kind = event.as<Happening>();
      if (kind == Happening::kill) return stage.effects.shatter(debris, {event.at, event.angle});
      const Colour colour = kind == Happening::crash ? about.accent : rgb(0xffc050);
      stage.effects.burst({.at = event.at, .count = 70, .speed = {60, 320}, .colour = colour});
      stage.effects.ripple({.at = event.at, .strength = 14, .radius = 240});
      stage.effects.shake(kind == Happening::crash ? 10 : 3);
      stage.mixer.play(blast, {.pitch = kind == Happening::crash ? 0.3F : 1});
    }

    void draw(const State& state, const Frame& frame) const {
      DrawList& draw = frame.draw;
      draw.set_camera(frame.effects.camera());
      frame.effects.draw_grid(draw, {.dents = {{Dent{.at = state.star}}}});
      frame.effects.draw_particles(draw);
      for (const Sprite sprite : {reach, star}) draw.sprite(sprite, state.star);
      for (const auto& [position, velocity, speed] : state.hunters) {
        draw.sprite(hunter, between_ticks(position, velocity, frame.alpha), {angle_of(velocity)});
      }
      draw.sprite(ship, between_ticks(state.ship, state.velocity, frame.alpha), {state.angle});
      if (frame.behind_menu) return;
      draw.text(font, Label{Padded{state.score, 6}}, {320, 24}, {.align = Align::centre});
      for (int life = 0; life < state.lives; ++life) draw.sprite(ship, {24 + 24.0F * life, 24});
    }
  };
};
}  // namespace game

int main(int argc, char** argv) {
  return run(afterglow::cartridge<game::Chase>(afterglow::packs::content()), argc, argv);
}
