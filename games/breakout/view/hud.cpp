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

Image paint_plate(bool with_tray) {
  Painter painter{static_cast<int>(deck.size.x), static_cast<int>(deck.size.y)};
  painter.gradient({{}, deck.size}, std::array{steel, shaded(steel, 0.4F), night});
  painter.for_each_in({{}, {deck.size.x, 4}}, [&](int x, int y) {
    const bool stripe = (x + y) / 6 % 2 == 0 && y < 3;
    painter.dot(x, y, stripe ? shaded(gold, y == 0 ? 0.3F : 0.5F) : night);
  });
  if (!with_tray) return painter.image;
  const Rect well{tray.corner - deck.corner, tray.size};
  painter.box(well.grown(1), lit(steel, 0.08F));
  painter.box(well, night);
  painter.for_each_in(well.grown(-2), [&](int x, int y) {
    if (x % 4 == 2 && y % 4 == 1) painter.dot(x, y, mix(night, steel, 0.6F));
  });
  return painter.image;
}

}  // namespace

Hud::Hud(const Fonts& fonts, const Pieces& pieces, Studio& studio)
    : fonts_(fonts),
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
      plate_(studio.atlas.picture(paint_plate(true))),
      bare_plate_(studio.atlas.picture(paint_plate(false))),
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

void Hud::draw_deck(const Scene& scene) const {
  const State& state = scene.state;
  const int length = static_cast<int>(progress_bar.size.x);
  const int done =
      std::max(0, length - length * state.wall.remaining / std::max(1, state.bricks_at_start));
  const std::array shown =
      scene.frame.behind_menu ? std::array{-1, 0} : std::array{state.level, done};
  DrawList& draw = scene.draw;
  draw.layer(deck_, shown, [&] {
    if (scene.frame.behind_menu) return draw.sprite(bare_plate_, deck.centre());
    draw.sprite(plate_, deck.centre());
    const float y = deck.corner.y + 12;
    draw.text(fonts_.plain, scene.level().name, {8, y});
    draw.text(fonts_.plain, Label{state.level + 1, "/", scene.rules.level_count()}, {249, y},
              {.align = Align::right, .tint = pale});
    draw.box(progress_bar, night);
    draw.box({progress_bar.corner, {static_cast<float>(done), progress_bar.size.y}}, gold);
  });
}

void Hud::draw_timers(const Scene& scene) const {
  constexpr float pitch = 23;
  List<Bonus, most_timers> running;
  for (int index = 0; index < enum_count<Bonus>; ++index) {
    if (scene.state.has(static_cast<Bonus>(index))) running.push(static_cast<Bonus>(index));
  }
  Vec2 at{middle - pitch * (running.size() - 1) / 2, tray.corner.y + 9};
  for (const Bonus bonus : running) {
    const float whole = std::max(1, ticks_in(scene.rules.bonuses.seconds[bonus]));
    const float share = saturate(scene.state.bonus_left[bonus] / whole);
    scene.draw.sprite(pieces_.capsule(bonus), at);
    scene.draw.box({at + Vec2{-8, 8}, {17, 2}}, steel);
    scene.draw.box({at + Vec2{-8, 8}, {std::ceil(17 * share), 2}},
                   is_penalty(bonus) ? danger : white);
    at.x += pitch;
  }
}

void Hud::draw_hint(const Scene& scene) const {
  const State& state = scene.state;
  const Frame& frame = scene.frame;
  const bool holding =
      std::ranges::any_of(state.balls, [](const Ball& ball) { return ball.body.held; });
  const bool touch = frame.device == Device::touch;
  const std::string_view button = frame.device == Device::mouse ? "Click" : frame.action_labels[0];
  Label hint{touch ? "<  Slide here  >" : ""};
  if (holding) {
    hint = touch ? Label{"Slide here, and lift to serve"} : Label{button, " to serve"};
  } else if (state.has(Bonus::gun)) {
    hint = touch ? Label{"Keep a finger down to fire"} : Label{button, " to fire"};
  }
  scene.draw.text(fonts_.plain, hint, {middle, tray.end().y - 9},
                  {.align = Align::centre, .tint = holding ? pale : shaded(pale, 0.35F)});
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
  const int left = ticks_in(scene.rules.serve.countdown) - state.phase_age;
  const bool fresh = left % tick_rate > tick_rate - 10 && !scene.frame.effects.reduced_motion();
  scene.draw.text(fonts_.bold, Label{left / tick_rate + 1}, {middle, banner_y - 16},
                  {.align = Align::centre, .scale = fresh ? 4.0F : 3.0F});
}

void Hud::draw(const Scene& scene) const {
  draw_deck(scene);
  if (scene.frame.behind_menu) return;
  draw_score(scene);
  draw_lives(scene);
  draw_timers(scene);
  draw_hint(scene);
  draw_banner(scene);
}

}  // namespace afterglow::breakout
