#include "games/breakout/view/feedback.hpp"

#include "afterglow/audio/cues.hpp"
#include "games/breakout/view/pieces.hpp"

namespace afterglow::breakout {
namespace {

constexpr float caption_seconds = 0.8F;
constexpr float chain_seconds = 0.9F;
constexpr float jolt = 1;  ///< Pixels of shake.
constexpr float trail_seconds = 1.0F / 70;
constexpr float firework_seconds = 0.22F;
constexpr float bolt_seconds = 0.3F;
constexpr Range all_round{0, tau};
constexpr Range upward{-0.85F * pi, -0.15F * pi};
constexpr Colour flame = rgb(0xff8a3c);
constexpr Colour leaf = rgb(0x7cf0a0);

/// Each brick of a combo rings a note higher, on a pentatonic scale.
float combo_pitch(int combo) {
  constexpr std::array scale{1.0F,  1.125F, 1.25F, 1.5F,   1.667F, 2.0F,
                             2.25F, 2.5F,   3.0F,  3.333F, 4.0F};
  return scale[std::clamp<int>(combo - 1, 0, scale.size() - 1)];
}

/// Where the lowest brick ends.
float foot_of(const Wall& wall) {
  for (int cell = brick_cells - 1; cell >= 0; --cell) {
    if (wall.bricks[cell].hits > 0) return wall.area(cell).end().y;
  }
  return court.corner.y;
}

/// The nearest x at which centred words fit between the rails.
float within_court(float x, float half_width) {
  return std::max(std::min(x, court.end().x - half_width), court.corner.x + half_width);
}

}  // namespace

Feedback::Feedback(const Rules& rules, const Assets& assets, const Fonts& fonts, Studio& studio)
    : rules_(rules),
      assets_(assets),
      fonts_(fonts),
      sounds_(add_cues(studio.mixer, assets.sounds)),
      flare_(studio.atlas.spot(10)) {}

void Feedback::play(Stage stage, Cue cue, const Event& event, float pitch) const {
  stage.mixer.play(sounds_[cue], {.pan = pan_of(event.at, picture_size.x), .pitch = pitch});
}

/// It takes the place of any that it would cover.
void Feedback::caption(Caption caption) {
  const float half = fonts_.plain.width(caption.text) / 2;
  caption.at.x = within_court(caption.at.x, half);
  captions_.remove_if([&](const Caption& other) {
    const Vec2 apart = other.at - caption.at;
    return std::abs(apart.y) < 9 && std::abs(apart.x) < half + fonts_.plain.width(other.text) / 2;
  });
  captions_.push(caption);
}

void Feedback::sparks(const Event& event, int count, Colour colour, Effects& effects) {
  debris_.spray(event.at - heading(event.angle) * ball_radius, count,
                {event.angle - 1.4F, event.angle + 1.4F}, {20, 60}, colour, effects.random);
}

void Feedback::explode(Vec2 at, float radius, Effects& effects) {
  effects.puff({.sprite = flare_, .at = at, .scale = {radius / 16, radius / 9}, .colour = flame});
  effects.ring({.at = at, .radius = radius, .life = 0.14F, .colour = gold.faded(0.6F)});
  debris_.spray(at, static_cast<int>(radius * 0.4F), all_round, {30, radius * 4}, flame,
                effects.random);
  effects.shake(jolt);
}

void Feedback::brick_broke(const Event& event, const State& state, Stage stage) {
  const Rect area = state.wall.area(event.subject);
  const Colour colour = colour_of(state.wall.bricks[event.subject]);
  debris_.add({.area = area, .swell = 3, .colour = lit(colour, 0.8F)});
  debris_.crumble(area, colour, stage.effects.random);
  if (chain_.left <= 0) chain_ = {.at = event.at};
  ++chain_.bricks;
  chain_.points += event.value;
  // Under the wall, where it hides nothing.
  const float foot = std::max(foot_of(state.wall), area.end().y);
  chain_.at.y = std::max(chain_.at.y, std::min(foot + 16, paddle_top - 32));
  chain_.toward = event.at.x;
  chain_.left = chain_seconds;
  play(stage, Cue::brick, event, combo_pitch(state.combo));
}

void Feedback::collected(const Event& event, const State& state, Stage stage) {
  const auto bonus = static_cast<Bonus>(event.subject);
  const BonusLook& look = assets_.bonuses[bonus];
  const Label words = is_points(bonus) ? Label{"+", event.value} : Label{look.name};
  caption({words, {event.at.x, paddle_top - 14}, lit(look.colour, 0.3F)});
  debris_.spray(event.at, 14, upward, {40, 100}, look.colour, stage.effects.random);
  stage.effects.ring(
      {.at = {state.paddle.x, paddle_top}, .radius = 26, .life = 0.18F, .colour = look.colour});
  if (is_penalty(bonus)) {
    stage.effects.shake(jolt);
    stage.effects.vibrate(0.06F);
    return play(stage, Cue::penalty, event);
  }
  play(stage, is_points(bonus) ? Cue::coin : bonus == Bonus::life ? Cue::life : Cue::bonus, event);
}

void Feedback::paddle_broke(const Event& event, const State& state, Stage stage) {
  debris_.crumble(state.paddle.area(), white, stage.effects.random);
  explode(event.at, 48, stage.effects);
  stage.effects.flash(danger.faded(0.16F));
  stage.effects.vibrate(0.2F);
  play(stage, Cue::life_lost, event);
}

void Feedback::react(const Event& event, const State& state, Stage stage) {
  Effects& effects = stage.effects;
  const auto glint = [&](Colour colour, float swell) {
    debris_.add({.area = state.wall.area(event.subject), .swell = swell, .colour = colour});
  };
  switch (event.as<Happening>()) {
    case Happening::counted: return play(stage, Cue::count, event);
    case Happening::served: return play(stage, Cue::serve, event);
    case Happening::wall_bounce:
      sparks(event, 4, ice, effects);
      effects.puff({.sprite = flare_, .at = event.at, .life = 0.2F, .colour = ice.faded(0.5F)});
      return play(stage, Cue::wall, event);
    case Happening::paddle_bounce:
      sparks(event, 7, gold, effects);
      effects.vibrate(0.01F);
      return play(stage, Cue::paddle, event, 1 + std::abs(event.at.x - state.paddle.x) / 160);
    case Happening::brick_bounce: return sparks(event, 3, white, effects);
    case Happening::caught: return play(stage, Cue::stick, event);
    case Happening::deflected: glint(white.faded(0.5F), 0); return play(stage, Cue::clang, event);
    case Happening::damaged:
      glint(white, 1);
      debris_.spray(event.at, 6, all_round, {20, 60}, colour_of(state.wall.bricks[event.subject]),
                    effects.random);
      return play(stage, Cue::crack, event);
    case Happening::broken: return brick_broke(event, state, stage);
    case Happening::exploded: explode(event.at, 24, effects); return play(stage, Cue::blast, event);
    case Happening::grew: glint(leaf, 2); return play(stage, Cue::sprout, event);
    case Happening::healed: glint(leaf, 2); return play(stage, Cue::heal, event);
    case Happening::collected: return collected(event, state, stage);
    case Happening::fired: return play(stage, Cue::shot, event);
    case Happening::ball_lost:
      debris_.spray({event.at.x, stage_area.end().y}, 12, upward, {40, 90}, danger, effects.random);
      return play(stage, Cue::ball_lost, event);
    case Happening::life_lost: return paddle_broke(event, state, stage);
    case Happening::recalled:
      effects.ring({.at = event.at, .radius = 20, .colour = ice});
      caption({Label{"Ball returned"}, {state.paddle.x, paddle_top - 14}, ice});
      return play(stage, Cue::recall, event);
    case Happening::lightning:
      bolt_ = {event.at, bolt_seconds};
      effects.flash(ice.faded(0.12F));
      effects.shake(jolt);
      return play(stage, Cue::lightning, event);
    case Happening::cleared:
      effects.hit_stop(0.15F);
      effects.flash(gold.faded(0.18F));
      effects.vibrate(0.08F);
      return play(stage, Cue::cleared, event);
  }
}

void Feedback::leave_trails(const Scene& scene) {
  next_trail_ -= scene.frame.seconds;
  if (next_trail_ >= 0) return;
  next_trail_ = std::max(0.0F, next_trail_ + trail_seconds);
  const float heat = saturate((multiplier(scene.state, rules_) - 1) / 5.0F);
  const Colour colour = mix(ball_colour(scene.state), flame, heat * 0.8F).faded(0.3F + 0.3F * heat);
  for (const Ball& ball : scene.state.balls) {
    if (ball.body.held) continue;
    debris_.add(
        {.at = scene.placed(ball), .size = 4, .life = 0.16F + 0.14F * heat, .colour = colour});
  }
}

void Feedback::launch_fireworks(const Scene& scene) {
  if (scene.state.phase != Phase::cleared) return;
  next_firework_ -= scene.frame.seconds;
  if (next_firework_ >= 0) return;
  next_firework_ = firework_seconds;
  Effects& effects = scene.frame.effects;
  constexpr std::array colours{gold, ice, danger, leaf, rgb(0xe080ff)};
  const Colour colour = colours[effects.random.below(colours.size())];
  const Vec2 at{effects.random.between(40, 216), effects.random.between(60, 190)};
  debris_.spray(at, 48, all_round, {35, 70}, colour, effects.random);
  effects.burst({.at = at, .count = 14, .speed = {60, 130}, .colour = colour});
  effects.puff({.sprite = flare_, .at = at, .scale = {1, 3}, .colour = colour.faded(0.6F)});
}

void Feedback::draw_chain(const Scene& scene) {
  if (chain_.left <= 0) return;
  chain_.left -= scene.frame.seconds;
  chain_.at.x = mix(chain_.at.x, chain_.toward, saturate(scene.frame.seconds * 6));
  if (chain_.bricks < 2 || scene.frame.behind_menu) return;
  const Label total{"+", chain_.points};
  const Vec2 at{within_court(chain_.at.x, fonts_.bare.width(total) / 2 + 4), chain_.at.y};
  const float opacity = saturate(chain_.left * 5);
  scene.draw.text(fonts_.bare, total, at + Vec2{0, 1},
                  {.align = Align::centre, .tint = shaded(gold, 0.7F).faded(opacity)});
  scene.draw.text(fonts_.bare, total, at, {.align = Align::centre, .tint = gold.faded(opacity)});
}

void Feedback::draw_bolt(const Scene& scene) {
  if (bolt_.left <= 0) return;
  const float strength = bolt_.left / bolt_seconds;
  bolt_.left -= scene.frame.seconds;
  Random random = Random::seeded(hash_of(bolt_.target));
  float lean = 0;
  Vec2 at = bolt_.target;
  for (int step = 0; at.y > court.corner.y; ++step, at += {lean, -1}) {
    if (step % 6 == 0) lean = random.between(-1.3F, 1.3F);
    scene.draw.box({at - Vec2{2, 0}, {6, 1}}, ice.faded(0.4F * strength));
    scene.draw.box({at, {2, 1}}, white.faded(strength));
  }
}

void Feedback::draw(const Scene& scene) {
  leave_trails(scene);
  launch_fireworks(scene);
  debris_.draw(scene);
  scene.frame.effects.draw_particles(scene.draw);
  draw_bolt(scene);
  draw_chain(scene);
  captions_.remove_if([&](Caption& caption) {
    const float left = 1 - caption.age / caption_seconds;
    scene.draw.text(fonts_.plain, caption.text, caption.at - Vec2{0, 10 * (1 - square(left))},
                    {.align = Align::centre, .tint = caption.colour.faded(saturate(left * 4))});
    return (caption.age += scene.frame.seconds) >= caption_seconds;
  });
}

void Feedback::reset() {
  debris_.clear();
  captions_.clear();
  chain_ = {};
  bolt_ = {};
  next_trail_ = next_firework_ = 0;
}

}  // namespace afterglow::breakout
