// Pong against the machine. The menus, scores, replays and commands all come from the engine.
#include "afterglow/shell/run.hpp"

using namespace afterglow;

constexpr Rect court{{10, 50}, {620, 300}};
constexpr float half_paddle = 28;
constexpr float player_x = 30, rival_x = 610;

struct Pong {
  static constexpr About about{
      .name = "pong",
      .title = "Pong",
      .tagline = "Every return is faster",
      .size = {640, 360},
      .controls = {.pointing = Pointing::drag},
  };

  struct Rules {  // In units a tick. A replay carries them, so they have bounds.
    Within<float, 0.0F, 40.0F> player_speed = 6, rival_speed = 3.4F;
    Within<float, 1.0F, 40.0F> serve_speed = 4, top_speed = 14;
  };

  struct State {
    Random random;
    Vec2 ball, velocity;
    float player_y = court.centre().y, rival_y = court.centre().y;
    int score = 0, lives = 3;
  };

  enum class Happening { bounce, miss };

  static void start(State& state, const Rules& rules, Setup setup) {
    state.random = Random::seeded(setup.seed);
    serve(state, rules);
  }

  static void tick(State& state, const Rules& rules, Input input, Workspace& work) {
    slide(state.player_y, input.stick().y * rules.player_speed + input.pointer().y);
    slide(state.rival_y,
          std::clamp<float>(state.ball.y - state.rival_y, -rules.rival_speed, rules.rival_speed));

    state.ball += state.velocity;
    if (const float inside = court.clamp(state.ball).y; inside != state.ball.y) {
      state.ball.y = inside;
      state.velocity.y = -state.velocity.y;
      work.emit(Happening::bounce, {.at = state.ball});
    }
    if (returned(state, rules, {player_x, state.player_y}, 1, work)) state.score += 10;
    returned(state, rules, {rival_x, state.rival_y}, -1, work);

    if (court.grown(20).contains(state.ball)) return;
    work.emit(Happening::miss, {.at = court.clamp(state.ball)});
    if (state.ball.x < player_x) --state.lives;
    if (state.ball.x > rival_x) state.score += 100;
    serve(state, rules);
  }

  static Status status(const State& state) {
    return {.score = state.score, .lives = state.lives, .over = state.lives == 0};
  }

  static void serve(State& state, const Rules& rules) {
    state.ball = court.centre();
    state.velocity = heading(state.random.between(-0.6F, 0.6F)) * rules.serve_speed;
  }

  static void slide(float& paddle_y, float by) {
    paddle_y = court.grown(-half_paddle).clamp({0, paddle_y + by}).y;
  }

  /// Sends back a ball that has just crossed a paddle: the nearer its end, the steeper.
  static bool returned(State& state, const Rules& rules, Vec2 paddle, float facing,
                       Workspace& work) {
    const float gap = (state.ball.x - paddle.x) * facing;
    const float off_centre = (state.ball.y - paddle.y) / (half_paddle + 5);
    if (gap > 0 || gap <= state.velocity.x * facing || std::abs(off_centre) > 1) return false;
    const float speed = std::min<float>(length(state.velocity) * 1.06F, rules.top_speed);
    state.velocity = normalised({facing, off_centre}) * speed;
    work.emit(Happening::bounce, {.at = state.ball});
    return true;
  }

  struct Bot {
    std::uint32_t seed;

    Input play(const State& state, const Rules&) const {
      Input input;
      input.set_stick({0, (state.ball.y - state.player_y) / 20});
      return input;
    }
  };

  struct View {
    Sprite ball, paddle;
    Pen pen;
    Font font;

    View(const Rules&, const Studio& studio)
        : ball(studio.atlas.glow(Figure::circle(5), {.colour = rgb(0xffd060), .width = 2})),
          paddle(studio.atlas.glow(Figure::box({8, 2 * half_paddle}), {.width = 2})),
          pen(studio.atlas.pen({.colour = rgb(0x2848a0)})),
          font(studio.atlas, {.size = 14}) {}

    void react(const Event& event, const State&, const Stage& stage) const {
      const bool miss = event.as<Happening>() == Happening::miss;
      stage.effects.burst({.at = event.at, .count = miss ? 60 : 10, .colour = rgb(0xffa040)});
      stage.effects.ripple({.at = event.at, .strength = miss ? 12.0F : 4.0F});
      if (miss) stage.effects.shake(5);
    }

    void draw(const State& state, const Frame& frame) const {
      DrawList& draw = frame.draw;
      draw.set_camera(frame.effects.camera());
      frame.effects.draw_grid(draw);
      for (const float y : {court.corner.y, court.end().y}) draw.line(pen, {0, y}, {640, y});
      draw.sprite(paddle, {player_x, state.player_y}, {.tint = about.accent});
      draw.sprite(paddle, {rival_x, state.rival_y}, {.tint = rgb(0xff5080)});
      draw.sprite(ball, between_ticks(state.ball, state.velocity, frame.alpha));
      frame.effects.draw_particles(draw);
      if (frame.behind_menu) return;
      draw.text(font, Label{Padded{state.score, 5}}, {320, 24}, {.align = Align::centre});
      for (int life = 0; life < state.lives; ++life) draw.sprite(ball, {24 + 18.0F * life, 24});
    }
  };
};

int main(int argc, char** argv) { return run(cartridge<Pong>(), argc, argv); }
