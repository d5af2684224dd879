#include "games/breakout/view/hud.hpp"

#include "afterglow/draw/paint.hpp"

namespace afterglow::breakout {
namespace {

constexpr float middle = picture_size.x / 2;
constexpr Rect deck{{0, stage_area.end().y}, {picture_size.x, picture_size.y - stage_area.end().y}};
constexpr Rect progress_bar{{8, deck.corner.y + 20}, {240, 2}};
constexpr Rect tray{{8, deck.corner.y + 27}, {240, 37}};
constexpr Colour steel = rgb(0x24224a);
constexpr float banner_y = 186;
constexpr int most_timers = 10;
// The tray's two rows.
constexpr Vec2 upper{middle, tray.corner.y + 10};
constexpr Vec2 lower{middle, tray.end().y - 9};
constexpr Colour pad_blue = rgb(0x24508c);
constexpr int speed_steps = 14;

Image paint_plate(bool touch) {
  Painter painter{static_cast<int>(deck.size.x), static_cast<int>(deck.size.y)};
  painter.gradient({{}, deck.size}, std::array{steel, shaded(steel, 0.4F), night});
  painter.for_each_in({{}, {deck.size.x, 4}}, [&](int x, int y) {
    const bool stripe = (x + y) / 6 % 2 == 0 && y < 3;
    painter.dot(x, y, stripe ? shaded(gold, y == 0 ? 0.3F : 0.5F) : night);
  });
  const Rect well{tray.corner - deck.corner, tray.size};
  const Colour floor = touch ? pad_blue : night;
  painter.box(well.grown(touch ? 2 : 1), touch ? ice : lit(steel, 0.08F));
  painter.box(well.grown(touch ? 1 : 0), floor);
  painter.for_each_in(well.grown(-2), [&](int x, int y) {
    if (x % 4 == 2 && y % 4 == 1) painter.dot(x, y, lit(floor, 0.07F));
  });
  return painter.image;
}

/// A grip that keeps under the paddle, in a groove with an arrow at each end.
void draw_slider(const Scene& scene) {
  DrawList& draw = scene.draw;
  const Rect groove{{tray.corner.x + 12, lower.y - 1}, {tray.size.x - 24, 3}};
  draw.box(groove, shaded(pad_blue, 0.7F));
  for (const float step : strides(0, 5)) {
    for (const float x : {tray.corner.x + 4 + step, tray.end().x - 5 - step}) {
      draw.box({{x, lower.y - step}, {1, 2 * step + 1}}, ice);
    }
  }
  const Paddle& paddle = scene.state.paddle;
  const Vec2 under = scene.placed({paddle.x, lower.y}, {paddle.velocity, 0});
  const float x = std::clamp(under.x, groove.corner.x + 14, groove.end().x - 14);
  const Rect grip{{std::round(x) - 14, lower.y - 6}, {28, 13}};
  draw.box(grip.grown(1), night);
  draw.box(grip, shaded(ice, 0.3F));
  draw.box({grip.corner, grip.size - Vec2{0, 2}}, lit(ice, 0.5F));
  for (const float ridge : strides(7, 20, 4)) {
    draw.box({grip.corner + Vec2{ridge, 2}, {2, 7}}, pad_blue);
  }
}

/// Of the fastest ball, in steps up to the most that a ball can do.
int speed_shown(const Scene& scene) {
  float speed = 0;
  for (const Ball& ball : scene.state.balls) {
    if (!ball.body.held) speed = std::max(speed, length(ball.body.velocity));
  }
  const float share = saturate(speed / (scene.rules.ball.fast_speed * cell_size));
  return static_cast<int>(share * speed_steps + 0.25F);
}

/// Empty unless there is something to press.
Label prompt_of(const Scene& scene) {
  const Frame& frame = scene.frame;
  const bool touch = frame.device == Device::touch;
  const std::string_view button = frame.device == Device::mouse ? "Click" : frame.action_labels[0];
  if (std::ranges::any_of(scene.state.balls, [](const Ball& ball) { return ball.body.held; })) {
    return touch ? Label{"Slide here, and lift to serve"} : Label{button, " to serve"};
  }
  if (!scene.state.has(Bonus::gun)) return {};
  return touch ? Label{"Keep a finger down to fire"} : Label{button, " to fire"};
}

}  // namespace

Hud::Hud(const Assets& assets, const Fonts& fonts, const Pieces& pieces, Studio& studio)
    : assets_(assets),
      fonts_(fonts),
      pieces_(pieces),
      heart_(studio.atlas.picture(
          image_from_rows(R"(
          .rr...rr.
          r#rr.rrrd
          r#rrrrrrd
          rrrrrrrrd
          .rrrrrrd.
          ..rrrrd..
          ...rrd...
          ....d....)",
                          {{'r', danger}, {'d', shaded(danger, 0.4F)}, {'#', white}}))),
      plate_(studio.atlas.picture(paint_plate(false))),
      touch_plate_(studio.atlas.picture(paint_plate(true))),
      score_(studio.draw.add_layer({{}, {164, 32}})),
      lives_(studio.draw.add_layer({{130, 0}, {100, 32}})),
      deck_(studio.draw.add_layer(deck)) {}

void Hud::draw_score(const Scene& scene) const {
  const int times = multiplier(scene.state, scene.rules);
  scene.draw.layer(score_, hash_of(scene.state.score, times), [&] {
    const Label digits{Padded{scene.state.score, 7}};
    scene.draw.text(fonts_.small, "Score", {4, 6}, {.tint = pale});
    scene.draw.text(fonts_.bold, digits, {3, 20}, {.tint = lit(gold, 0.3F), .scale = 2});
    if (times == 1) return;
    scene.draw.text(fonts_.small, "Combo", {150, 6}, {.align = Align::right, .tint = pale});
    scene.draw.text(fonts_.bold, Label{"x", times}, {155, 20},
                    {.align = Align::right,
                     .tint = mix(lit(gold, 0.5F), danger, saturate(times / 8.0F)),
                     .scale = 2});
  });
}

void Hud::draw_lives(const Scene& scene) const {
  constexpr int in_a_row = 5;
  scene.draw.layer(lives_, scene.state.lives, [&] {
    scene.draw.text(fonts_.small, "Lives", {168, 6}, {.tint = pale});
    for (int life = 0; life < scene.state.lives; ++life) {
      const int row = life / in_a_row;
      scene.draw.sprite(heart_, {172 + 11.0F * (life % in_a_row), 19 + 9.0F * row});
    }
  });
}

void Hud::draw_plate(const Scene& scene, bool with_gauges) const {
  const State& state = scene.state;
  const bool touch = scene.frame.device == Device::touch;
  const int length = static_cast<int>(progress_bar.size.x);
  const int bricks = state.wall.remaining;
  const int done = std::max(0, length - length * bricks / std::max(1, state.bricks_at_start));
  const int speed = speed_shown(scene);
  const std::array gauges = with_gauges ? std::array{bricks, speed} : std::array{-1, touch ? 1 : 0};
  DrawList& draw = scene.draw;
  draw.layer(deck_, std::array{state.level, done, gauges[0], gauges[1]}, [&] {
    draw.sprite(touch ? touch_plate_ : plate_, deck.centre());
    const float y = deck.corner.y + 12;
    draw.text(fonts_.plain, scene.level().name, {8, y});
    draw.text(fonts_.plain, Label{state.level + 1, "/", scene.rules.level_count()}, {249, y},
              {.align = Align::right, .tint = pale});
    draw.box(progress_bar, night);
    draw.box({progress_bar.corner, {static_cast<float>(done), progress_bar.size.y}}, gold);
    if (!with_gauges) return;
    draw.text(fonts_.plain, "Bricks", {14, lower.y}, {.tint = pale});
    draw.text(fonts_.bold, Label{bricks}, {56, lower.y}, {.tint = gold});
    draw.text(fonts_.plain, "Speed", {168, lower.y}, {.align = Align::right, .tint = pale});
    for (int step = 0; step < speed_steps; ++step) {
      const float share = static_cast<float>(step) / speed_steps;
      draw.box({{173 + 5.0F * step, lower.y - 3}, {4, 7}},
               step < speed ? mix(gold, danger, square(share)) : steel);
    }
  });
}

void Hud::draw_timers(const Scene& scene, std::span<const Bonus> running) const {
  constexpr float pitch = 24;
  Vec2 at = upper - Vec2{pitch * static_cast<float>(running.size() - 1) / 2, 2};
  for (const Bonus bonus : running) {
    const float whole = std::max(1, ticks_in(scene.rules.bonuses.seconds[bonus]));
    const float share = saturate(scene.state.bonus_left[bonus] / whole);
    scene.draw.sprite(pieces_.capsule(bonus), at);
    scene.draw.box({at + Vec2{-8, 9}, {17, 2}}, steel);
    scene.draw.box({at + Vec2{-8, 9}, {std::ceil(17 * share), 2}},
                   is_penalty(bonus) ? danger : white);
    at.x += pitch;
  }
}

/// Names the capsule that will land first, or else the level to come.
void Hud::draw_news(const Scene& scene) const {
  const State& state = scene.state;
  if (state.capsules.empty()) {
    const int next = state.level + 1;
    const Label words = next < scene.rules.level_count()
                            ? Label{"Next: ", scene.rules.level(next).name}
                            : Label{"The last wall"};
    return scene.draw.text(fonts_.plain, words, upper, {.align = Align::centre, .tint = pale});
  }
  const Bonus bonus = std::ranges::max(state.capsules, {}, [](const Capsule& capsule) {
                        return capsule.at.y;
                      }).bonus;
  const BonusLook& look = assets_.bonuses[bonus];
  const Label words = is_points(bonus) ? Label{"Points"} : Label{look.name};
  const float left = middle - std::floor(fonts_.plain.width(words) / 2);
  scene.draw.sprite(pieces_.capsule(bonus), {left - 4, upper.y});
  scene.draw.text(fonts_.plain, words, {left + 12, upper.y}, {.tint = lit(look.colour, 0.3F)});
}

/// Timers come first for the upper row, and a prompt takes whichever row they leave.
void Hud::draw_deck(const Scene& scene) const {
  List<Bonus, most_timers> running;
  for (int index = 0; index < enum_count<Bonus>; ++index) {
    if (scene.state.has(static_cast<Bonus>(index))) running.push(static_cast<Bonus>(index));
  }
  const bool touch = scene.frame.device == Device::touch;
  const Label prompt = prompt_of(scene);
  const bool prompting = !std::string_view{prompt}.empty();
  const bool lower_free = running.empty() || !prompting;
  draw_plate(scene, lower_free && !touch);
  if (lower_free && touch) draw_slider(scene);
  scene.draw.text(fonts_.plain, prompt, lower_free ? upper : lower, {.align = Align::centre});
  if (!running.empty()) return draw_timers(scene, {running.begin(), running.end()});
  if (prompting) return;
  if (!touch) return draw_news(scene);
  scene.draw.text(fonts_.plain, "Slide here to move", upper, {.align = Align::centre});
}

void Hud::draw_banner(const Scene& scene) const {
  const State& state = scene.state;
  const auto banner = [&](float y, std::string_view title, std::string_view note, Colour colour) {
    const float open = ease(state.phase_age / 20.0F);
    const Rect inside = court_in(state, scene.rules);
    const Rect band{{inside.corner.x, y - 19 * open}, {inside.size.x, 38 * open}};
    scene.draw.box(band, night.faded(0.72F));
    for (const float edge : {band.corner.y, band.end().y}) {
      scene.draw.box({{band.corner.x, edge}, {band.size.x, 1}}, colour.faded(0.6F * open));
    }
    if (open < 0.8F) return;
    const float scale = fonts_.bold.width(title) * 2 < inside.size.x ? 2 : 1;
    scene.draw.text(fonts_.bold, title, {middle, y - 6},
                    {.align = Align::centre, .tint = colour, .scale = scale});
    scene.draw.text(fonts_.plain, note, {middle, y + 11}, {.align = Align::centre, .tint = pale});
  };

  if (state.phase == Phase::cleared) {
    const int points = clearing_points(state, scene.rules);
    banner(120, state.level + 1 == scene.rules.level_count() ? "All clear!" : "Clear!",
           Label{"Lives bonus ", points}, gold);
  }
  if (state.phase != Phase::serving) return;
  if (state.level_age == state.phase_age && state.phase_age < tick_rate) {
    const Level& level = scene.level();
    return banner(
        banner_y, level.name,
        level.author.empty() ? Label{"Level ", state.level + 1} : Label{"By ", level.author}, ice);
  }
  // The count begins with the phase's first tick.
  const int left = ticks_in(scene.rules.serve.countdown) - std::max(1, state.phase_age);
  const bool fresh = left % tick_rate > tick_rate - 10 && !scene.frame.effects.reduced_motion();
  scene.draw.text(fonts_.bold, Label{left / tick_rate + 1}, {middle, banner_y - 16},
                  {.align = Align::centre, .scale = fresh ? 4.0F : 3.0F});
}

void Hud::draw(const Scene& scene) const {
  if (scene.frame.behind_menu) return;
  draw_deck(scene);
  draw_score(scene);
  draw_lives(scene);
  draw_banner(scene);
}

}  // namespace afterglow::breakout
