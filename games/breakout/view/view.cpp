#include "games/breakout/view/view.hpp"

#include "afterglow/draw/paint.hpp"

namespace afterglow::breakout {
namespace {

/// The title, with a brick for each pixel of its letters.
Image paint_logo() {
  constexpr Vec2 brick{4, 6};
  constexpr std::array courses{rgb(0xff5a64), rgb(0xff8a3c), rgb(0xffcc4d), rgb(0x7ad858),
                               rgb(0x3fd0d8), rgb(0x4c8cff), rgb(0xb070f0)};
  const Image letters = pixel_text("Breakout", {.face = Fonts::Face::bold});
  Painter painter{letters.width * static_cast<int>(brick.x),
                  letters.height * static_cast<int>(brick.y)};
  for (int y = 1; const Colour colour : courses) {
    for (int x = 0; x < letters.width; ++x) {
      if (letters.at(x, y).alpha == 0) continue;
      const Vec2 corner{x * brick.x, y * brick.y};
      painter.box({corner + Vec2{1, 3}, brick}, shaded(colour, 0.75F));
      painter.box({corner, brick}, shaded(colour, 0.35F));
      painter.box({corner, brick - Vec2{(x + y) % 2 == 0 ? 1.0F : 0, 1}}, colour);
      painter.box({corner, {brick.x - 1, 1}}, lit(colour, 0.5F));
    }
    ++y;
  }
  return outlined(outlined(painter.image, night), night);
}

}  // namespace

View::View(const Rules& rules, const Assets& assets, Studio& studio)
    : rules_(rules),
      fonts_(studio.atlas),
      backdrop_(assets, studio),
      masonry_(studio),
      pieces_(assets, studio),
      feedback_(rules, assets, fonts_, studio),
      hud_(assets, fonts_, pieces_, studio),
      logo_(studio.atlas.picture(paint_logo())) {
  std::ranges::transform(assets.themes.values, music_.values.begin(), [&](const ThemeLook& look) {
    return look.song ? studio.mixer.add(assets.songs[look.song]) : Music{};
  });
}

void View::react(const Event& event, const State& state, Stage stage) {
  if (event.as<Happening>() == Happening::paddle_bounce) pieces_.bump();
  feedback_.react(event, state, stage);
}

Music View::music(const State& state) const {
  if (state.phase == Phase::over) return {};
  const Music song = music_[rules_.level(state.level).theme];
  return state.balls.size() > 1 ? song.variation() : song;
}

void View::draw(const State& state, const Frame& frame) {
  clock_ += frame.seconds;
  const Scene scene{state, rules_, frame, frame.draw, clock_};
  frame.draw.set_camera(frame.effects.camera());
  backdrop_.draw(scene);
  masonry_.draw(scene);
  feedback_.draw(scene);

  // What the player must follow does not shake.
  frame.draw.set_camera({});
  pieces_.draw(scene);
  hud_.draw(scene);
  frame.effects.draw_flash(frame.draw);
}

// Where the score would be, and so clear of the bricks that the bot is breaking.
void View::draw_logo(const Frame& frame, Vec2 centre) const {
  frame.draw.sprite(logo_, {centre.x, court.corner.y - 6});
}

void View::reset() {
  masonry_.reset();
  pieces_.reset();
  feedback_.reset();
  clock_ = 0;
}

}  // namespace afterglow::breakout
