#include "games/sandbox/view.hpp"

#include "afterglow/audio/cues.hpp"

namespace afterglow::sandbox {
namespace {

constexpr Colour push_colour = white;
constexpr Colour pull_colour = rgb(0xffc060);
constexpr int dashes = 36;
constexpr int arrows = 6;
/// From the largest ball to the smallest, knocks climb a pentatonic scale.
constexpr std::array knock_pitches{0.75F, 0.833F, 1.0F, 1.125F, 1.25F, 1.5F, 1.667F, 2.0F, 2.5F};

}  // namespace

View::View(const Rules& rules, const Assets& assets, Studio& studio)
    : rules_(rules),
      assets_(assets),
      balls_(assets.trail, studio.atlas),
      toolbar_(about, studio.atlas),
      haze_(studio.atlas.spot(1)),
      pen_(studio.atlas.pen({.width = 1.2F, .halo = 0.9F, .spread = 0.8F})),
      ring_pen_(studio.atlas.pen({.width = 2.2F, .halo = 0.6F, .spread = 0.5F, .rim = 2})),
      sounds_(add_cues(studio.mixer, assets.sounds)) {}

Range View::hues_of(const State& state) const {
  return assets_.hues[state.preset % std::ssize(assets_.hues)];
}

void View::react(const Event& event, const State& state, Stage stage) {
  switch (event.as<Happened>()) {
    case Happened::pressed: return answer(static_cast<Button>(event.subject), state, stage);
    case Happened::knock: return knock(event, state, stage);
    case Happened::dealt:
      balls_.clear();
      return stage.mixer.play(sounds_[Cue::deal], {.pitch = 1 + 0.125F * state.crowding});
    case Happened::motion:
      if (!state.collide) return;
      const float crowd = saturate(state.position.size() / 2000.0F);
      const float pace = saturate(static_cast<float>(event.value) / state.position.size() / 200);
      return stage.mixer.play(sounds_[Cue::rustle], {.volume = crowd * pace, .pitch = 0.8F + pace});
  }
}

void View::answer(Button button, const State& state, Stage stage) {
  const auto click = [&](bool on) { stage.mixer.play(sounds_[on ? Cue::on : Cue::off]); };
  toolbar_.flash(static_cast<int>(button));
  if (button == Button::collide) click(state.collide);
  if (button == Button::pull) click(state.pull);
  if (button != Button::toss) return;
  stage.mixer.play(sounds_[Cue::toss]);
  stage.effects.vibrate(0.05F);
}

void View::knock(const Event& event, const State& state, Stage stage) const {
  const float radius = state.radius[event.subject];
  const float hardness = saturate(static_cast<float>(event.value) / 700);
  const auto note = static_cast<int>(saturate(1 - radius / 18) * (knock_pitches.size() - 1));
  stage.mixer.play(sounds_[Cue::knock], {.volume = hardness * saturate(radius / 8),
                                         .pan = event.at.x / picture.x * 1.4F - 0.7F,
                                         .pitch = knock_pitches[note]});
}

void View::draw_box(DrawList& draw) const {
  constexpr int columns = 14;
  constexpr int rows = 10;
  const Colour line = about.accent.faded(0.07F);
  for (int column = 1; column < columns; ++column) {
    draw.box({box.corner + Vec2{box.size.x * column / columns, 0}, {1, box.size.y}}, line);
  }
  for (int row = 1; row < rows; ++row) {
    draw.box({box.corner + Vec2{0, box.size.y * row / rows}, {box.size.x, 1}}, line);
  }
  draw_frame(draw, pen_, box.grown(1), about.accent.faded(0.7F));
}

/// The dashes show the pointer's reach, and the arrows which way it drives the balls.
void View::draw_ring(const State& state, const Frame& frame) {
  ring_shown_ = mix(ring_shown_, state.stirring() ? 1 : 0, saturate(frame.seconds * 14));
  if (!frame.effects.reduced_motion()) ring_turn_ = wrapped(ring_turn_ + frame.seconds * 0.4F);
  const Colour colour = (state.pull ? pull_colour : push_colour).faded(ring_shown_);
  const float reach = rules_.presets[state.preset].reach;
  const Vec2 centre = state.cursor.at;
  const auto line = [&](Vec2 from, Vec2 to) {
    if (box.contains(centre + from) && box.contains(centre + to)) {
      frame.draw.line(ring_pen_, centre + from, centre + to, colour);
    }
  };
  for (int dash = 0; dash < dashes; ++dash) {
    const float angle = ring_turn_ + tau * dash / dashes;
    line(heading(angle) * reach, heading(angle + 0.55F * tau / dashes) * reach);
  }
  for (int arrow = 0; arrow < arrows; ++arrow) {
    const Vec2 out = heading(tau * arrow / arrows - ring_turn_);
    const float tip = state.pull ? 14 : 22;
    for (const float side : {-4.0F, 4.0F}) line(out * tip, rotated({18, side}, out));
  }
  frame.draw.sprite(haze_, centre, {.scale = 7, .tint = colour});
  frame.draw.sprite(haze_, centre, {.scale = reach, .tint = colour.faded(0.11F)});
}

void View::draw_controls(const State& state, const Frame& frame) {
  const bool most = state.crowding + 1 == std::ssize(rules_.crowdings);
  toolbar_.draw_buttons(
      frame, {{Button::fewer, "Fewer", {.enabled = state.crowding > 0}},
              {Button::more, "More", {.enabled = !most}},
              {Button::collide, state.collide ? "Solid: on" : "Solid: off", {.lit = state.collide}},
              {Button::pull, state.pull ? "Hand: pull" : "Hand: push", {.lit = state.pull}},
              {Button::preset, rules_.presets[state.preset].name},
              {Button::toss, "Toss"}});
  toolbar_.draw_count(frame, box, state.position.size(), "Balls");
  toolbar_.draw_hint(frame, {picture.x / 2, box.corner.y + 22}, "stir");
}

void View::draw(const State& state, const Frame& frame) {
  draw_box(frame.draw);
  balls_.draw(state, frame, hues_of(state));
  draw_ring(state, frame);
  if (!frame.behind_menu) draw_controls(state, frame);
}

}  // namespace afterglow::sandbox
