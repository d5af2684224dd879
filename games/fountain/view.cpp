#include "games/fountain/view.hpp"

#include "afterglow/audio/cues.hpp"
#include "afterglow/draw/hue.hpp"

namespace afterglow::fountain {
namespace {

/// The share of its way home that the spout goes in a tick.
constexpr float homing = 0.07F;
/// Drips are tuned to a pentatonic scale.
constexpr std::array drip_pitches{1.0F, 1.125F, 1.25F, 1.5F, 1.667F, 2.0F};

}  // namespace

View::View(const Rules& rules, const Assets& assets, Studio& studio)
    : rules_(rules),
      assets_(assets),
      water_(assets.drops),
      toolbar_(about, studio.atlas),
      haze_(studio.atlas.spot(1)),
      spout_(studio.atlas.glow(Figure::circle(3.5F), {.halo = 1.5F})),
      cursor_(studio.atlas.glow(Figure::polygon(9, 4), {.width = 1, .halo = 0.6F})),
      pen_(studio.atlas.pen({.width = 0.9F, .halo = 1.2F, .spread = 1.4F})),
      sounds_(add_cues(studio.mixer, assets.sounds)) {
  reset();
}

void View::reset() {
  water_.clear();
  spout_at_ = assets_.nozzles.front().home;
  was_pouring_ = false;
}

const Nozzle& View::nozzle_of(const State& state) const {
  return assets_.nozzles[state.nozzle % std::ssize(assets_.nozzles)];
}

void View::react(const Event& event, const State& state, Stage stage) {
  switch (event.as<Happened>()) {
    case Happened::births: return pour(event.value, state, stage);
    case Happened::pressed: return answer(static_cast<Button>(event.subject), state, stage);
  }
}

void View::pour(int births, const State& state, Stage stage) {
  const Nozzle& nozzle = nozzle_of(state);
  const bool pouring = state.cursor.held;
  const Vec2 from = pouring && !was_pouring_ ? state.cursor.at : spout_at_;
  spout_at_ = pouring ? state.cursor.at : mix(spout_at_, nozzle.home, homing);
  was_pouring_ = pouring;
  water_.tick(nozzle, from, spout_at_, births);

  Random& random = stage.effects.random;
  const float force = saturate(std::log10(1 + static_cast<float>(births)) / 4);
  const float pan = spout_at_.x / picture.x - 0.5F;
  stage.mixer.play(sounds_[Cue::rush], {.volume = force, .pan = pan, .pitch = 1.4F - 0.7F * force});
  if (births > 0 && random.chance(pouring ? 0.16F : 0.05F)) {
    stage.mixer.play(sounds_[Cue::drip],
                     {.volume = random.between(0.3F, 1),
                      .pan = pan + random.between(-0.4F, 0.4F),
                      .pitch = drip_pitches[random.below(drip_pitches.size())]});
  }
}

void View::answer(Button button, const State& state, Stage stage) {
  if (button == Button::pour) return stage.mixer.play(sounds_[Cue::gush]);
  toolbar_.flash(static_cast<int>(button));
  if (button == Button::nozzle) return stage.mixer.play(sounds_[Cue::nozzle]);
  stage.mixer.play(sounds_[Cue::flow], {.pitch = 1 + 0.125F * static_cast<float>(state.flow)});
}

/// Dark water, in which the reflection fades with depth.
void View::draw_pool(DrawList& draw, Colour colour) const {
  const float surface = air.end().y;
  for (int below = 2; surface + below < picture.y; ++below) {
    const float depth = ease(below / (picture.y - surface));
    const float ripple = below % 3 == 0 ? 0.25F : 0;
    draw.box({{0, surface + below}, {picture.x, 1}},
             about.background.faded(mix(0.15F + ripple, 1, std::sqrt(depth))));
  }
  draw.line(pen_, {0, surface + 1}, {picture.x, surface + 1}, colour.faded(0.4F));
}

void View::draw_controls(const State& state, const Frame& frame) {
  const int flows = static_cast<int>(rules_.flows.size());
  const Rect gauge = Toolbar::button(picture, 1, 4).grown(-10);
  const float pitch = (gauge.size.x + 4) / static_cast<float>(flows);
  for (int flow = 0; flow < flows; ++flow) {
    const float height = gauge.size.y * static_cast<float>(flow + 1) / static_cast<float>(flows);
    frame.draw.box({{gauge.corner.x + pitch * static_cast<float>(flow), gauge.end().y - height},
                    {pitch - 4, height}},
                   about.accent.faded(flow <= state.flow ? 0.8F : 0.14F));
  }
  const Label nozzle{"Nozzle: ", nozzle_of(state).name};
  toolbar_.draw_buttons(frame, {{Button::fewer, "Fewer", {.enabled = state.flow > 0}},
                                {Button::more, "More", {.enabled = state.flow + 1 < flows}},
                                {Button::nozzle, nozzle}});
  toolbar_.draw_count(frame, air, spray().size(), "Drops");
  toolbar_.draw_hint(frame, {picture.x / 2, 22}, "pour");
  if (frame.device == Device::keyboard || frame.device == Device::gamepad) {
    if (state.cursor.hovers) frame.draw.sprite(cursor_, state.cursor.at, {.tint = about.accent});
  }
}

void View::draw(const State& state, const Frame& frame) {
  DrawList& draw = frame.draw;
  const Colour colour = of_hue(water_.hue_of(nozzle_of(state)), 0.15F);
  draw.sprite(haze_, spout_at_, {.scale = 170, .tint = colour.faded(0.13F)});
  draw.sprite(haze_, {spout_at_.x, air.end().y},
              {.stretch = {380, 40}, .tint = colour.faded(0.16F)});
  water_.draw(draw, frame.seconds, frame.alpha);
  draw.sprite(spout_, spout_at_, {.tint = colour});
  draw_pool(draw, colour);
  if (!frame.behind_menu) draw_controls(state, frame);
}

}  // namespace afterglow::fountain
