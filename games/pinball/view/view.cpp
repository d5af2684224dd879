#include "games/pinball/view/view.hpp"

#include "afterglow/audio/cues.hpp"
#include "games/pinball/view/brushwork.hpp"
#include "games/pinball/view/playfield.hpp"

namespace afterglow::pinball {
namespace {

Image paint_ball() {
  const Image ball = image_from_rows(R"(
      ...llll...
      .llwwllsl.
      .lwwwwlss.
      llwwwlssml
      llllllsmml
      slssssmmdl
      ssmmmmmdds
      .sdddddds.
      .ssmmmsll.
      ...slll...)",
                                     {{'w', white},
                                      {'l', rgb(0xe0ecf8)},
                                      {'s', rgb(0xb0c0d8)},
                                      {'m', rgb(0x7888a8)},
                                      {'d', rgb(0x485070)}});
  return outlined(ball, rgb(0x080810));
}

/// Fat letters in the colours of a sunset, extruded.
Image paint_logo() {
  constexpr int size = 4, depth = 5;
  constexpr std::array shades{white, rgb(0xffe860), rgb(0xffa020), rgb(0xf04838)};
  const Image letters = pixel_text("pinball", {.face = Face::bold});
  Painter face{letters.width * size, letters.height * size};
  face.for_each_in(field, [&](int x, int y) {
    if (letters.at(x / size, y / size).alpha == 0) return;
    face.dot(x, y, dithered(shades, x, y, (y - size) / (7.0F * size)));
  });
  const Image rimmed = outlined(face.image, rgb(0x300818));
  Painter logo{rimmed.width + depth, rimmed.height + depth};
  for (int back = depth; back > 0; --back) logo.stamp(rimmed, back, back, rgb(0x8030a0));
  logo.stamp(rimmed, 0, 0);
  return outlined(logo.image, black);
}

Playing voicing(const Event& event) {
  const float pan = pan_of(event.at, field.size.x);
  switch (event.as<Happening>()) {
    case Happening::knock: return {.volume = std::min(event.value / 350.0F, 1.5F), .pan = pan};
    case Happening::bumper:
    case Happening::target:
    case Happening::lane: return {.pan = pan, .pitch = 1 + event.value / 8.0F};
    case Happening::combo: return {.pitch = 1 + (event.subject - 2) / 8.0F};
    default: return {.pan = pan};
  }
}

}  // namespace

View::View(const Rules& rules, const Assets& assets, Studio& studio)
    : display_(studio.atlas),
      sounds_(add_cues(studio.mixer, assets.sounds)),
      letters_(studio.atlas, Face::small, black),
      ball_(studio.atlas.picture(paint_ball())),
      logo_(studio.atlas.picture(paint_logo())) {
  machines_.reserve(rules.tables.size());
  for (const Table& table : rules.tables) {
    const Theme& theme = assets.theme_of(table);
    machines_.push_back({table, theme, studio.atlas.picture(paint_floor(table, theme)),
                         Ramps{table, theme, studio.atlas}, Lamps{table, theme, studio.atlas},
                         Mechanisms{table, theme, studio.atlas},
                         studio.mixer.add(assets.songs[theme.song])});
  }
}

void View::react(const Event& event, const State& state, Stage stage) {
  using enum Happening;
  Machine& machine = machines_[state.table.index];
  Effects& effects = stage.effects;
  machine.mechanisms.react(event);
  display_.react(event, machine.table);
  stage.mixer.play(sounds_[event.as<Happening>()], voicing(event));
  switch (event.as<Happening>()) {
    case bumper:
    case target:
      effects.burst({.at = event.at,
                     .count = 5,
                     .speed = {30, 90},
                     .life = {0.1F, 0.25F},
                     .colour = bulb,
                     .thickness = 0.6F});
      break;
    case nudge:
    case kickback:
    case tilt:
      effects.shake(3);
      effects.vibrate(0.04F);
      break;
    case multiball:
    case jackpot:
    case super_jackpot:
    case victory:
      effects.flash(bulb.faded(0.2F));
      effects.shake(2);
      effects.vibrate(0.12F);
      [[fallthrough]];
    case skill_shot:
    case mission_done: light_show_until_ = seconds_ + 1; break;
    default: break;
  }
}

Music View::music(const State& state) const {
  const Music song = machines_[state.table.index].song;
  if (state.turn.tilted) return {};
  return state.turn.multiball ? song.variation() : song;
}

void View::draw(const State& state, const Frame& frame) {
  Machine& machine = machines_[state.table.index];
  DrawList& draw = frame.draw;
  seconds_ += frame.seconds;
  const bool celebrating = seconds_ < light_show_until_ || state.phase == Phase::over;

  draw.set_camera({frame.effects.camera().offset + Vec2{0, backbox_height}});
  draw.sprite(machine.floor, field.centre());
  machine.lamps.draw(state, draw, seconds_, celebrating && !frame.effects.reduced_motion());
  if (!frame.behind_menu) machine.lamps.draw_calls(state, draw, letters_);
  machine.mechanisms.draw_low(state, frame);
  draw_balls(state, frame, false);
  machine.mechanisms.draw_high(state, draw);
  machine.ramps.draw(state, frame, seconds_);
  draw_balls(state, frame, true);
  frame.effects.draw_particles(draw);
  if (state.turn.tilted || frame.behind_menu) draw.box(field, black.faded(0.4F));
  const bool fresh = state.score == 0 && awaits_plunge(state, machine.table);
  if (fresh && !frame.behind_menu) draw_hints(machine.table, frame);

  draw.set_camera({});
  frame.effects.draw_flash(draw);
  display_.draw(state, machine.table, machine.theme.dots, frame);
}

void View::draw_balls(const State& state, const Frame& frame, bool above_ramps) const {
  constexpr int smears = 6;
  for (int index = 0; index < most_balls; ++index) {
    const physics::Ball& ball = state.balls[index];
    const Trip& trip = state.trips[index];
    const bool on_ramp = ball.layers != playfield_layer;
    if (!trip.in_play || (on_ramp && !above_ramps)) continue;
    Vec2 at = mix(trip.before, ball.position, frame.alpha) + Vec2{0.5F, 0.5F};
    if (on_plunger(state, machines_[state.table.index].table, index)) at.y += 10 * state.pull;
    if (above_ramps && !on_ramp) {
      // It shows through whatever it rolls under.
      frame.draw.sprite(ball_, at, {.tint = white.faded(0.7F)});
      continue;
    }
    frame.draw.sprite(ball_, at + (on_ramp ? Vec2{3, 5} : Vec2{1, 2}), {.tint = shadow});
    // A smear, by which the eye can follow a fast ball.
    const Vec2 stride = ball.position - trip.before;
    for (int lag = smears; lag > 0; --lag) {
      const float strength = saturate(length(stride) / 4) * 0.42F * (1 - lag / (smears + 1.0F));
      frame.draw.sprite(ball_, at - stride * (0.7F * lag),
                        {.tint = white.faded(strength), .blend = Blend::add});
    }
    frame.draw.sprite(ball_, at);
  }
}

void View::draw_hints(const Table& table, const Frame& frame) const {
  const auto hint = [&](Vec2 at, std::string_view where, Button button, std::string_view does) {
    const Label text{frame.is_pointing() ? where : frame.action_labels[static_cast<int>(button)],
                     ": ", does};
    const Vec2 size{width_of(text) + 8.0F, 11};
    frame.draw.box({at - size / 2 + Vec2{0, 0.5F}, size}, black.faded(0.8F));
    letters_.write_around(frame.draw, text, at, white);
  };
  const float low = table.flippers[0].at.at.y + 18;
  hint({table.middle - 66, low}, "left side", Button::left, "flip");
  hint({table.middle + 66, low}, "right side", Button::right, "flip");
  hint({table.middle, 138}, "up here", Button::nudge_up, "nudge");
}

void View::reset() {
  for (Machine& machine : machines_) machine.mechanisms.reset();
  display_.reset();
  seconds_ = light_show_until_ = 0;
}

}  // namespace afterglow::pinball
