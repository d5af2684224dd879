#include "games/starfighter/view/feedback.hpp"

#include "afterglow/audio/cues.hpp"

namespace afterglow::starfighter {
namespace {

constexpr float caption_seconds = 1.2F;
/// From this radius on, a death is a cluster of blasts that shakes the screen.
constexpr float large_radius = 15;
/// From this health on, it is a fireball that throws fragments.
constexpr int tough_health = 100;
/// Units a second.
constexpr float caption_rise = 24;
constexpr Colour ember = rgb(0xffb040);
constexpr std::array<std::string_view, weapon_levels> weapon_names{"SINGLE",    "TWIN",     "V",
                                                                   "THREE-WAY", "TWIN + V", "WAVE"};

}  // namespace

Feedback::Feedback(const Rules& rules, const Assets& assets, const Animations& animations,
                   const Fonts& fonts, Mixer& mixer)
    : rules_(rules),
      animations_(animations),
      fonts_(fonts),
      sounds_(add_cues(mixer, assets.sounds)) {}

void Feedback::play(Stage stage, Cue cue, const Event& event, float pitch) const {
  stage.mixer.play(sounds_[cue], {.pan = pan_of(event.at, field.size.x), .pitch = pitch});
}

void Feedback::explode(Effects& effects, Vec2 at, float radius) {
  flares_.push({radius < large_radius ? &animations_.pop : &animations_.blast, at});
  for (int extra = 1; extra < radius / 4; ++extra) {
    const Vec2 way = heading(effects.random.between(0, tau));
    const float out = effects.random.between(0.4F, 1);
    flares_.push(
        {radius > 2 * large_radius && extra % 2 == 0 ? &animations_.blast : &animations_.pop,
         at + way * (radius * out), -out * (0.06F + radius / 160)});
  }
  effects.burst({.at = at,
                 .count = 3 + static_cast<int>(radius * 0.6F),
                 .speed = {70, 150 + radius * 5},
                 .life = {0.2F, 0.4F + radius / 90},
                 .colour = ember,
                 .thickness = 0.6F});
}

void Feedback::blow_apart(Effects& effects, Vec2 at) {
  constexpr int fragments = 12;
  flares_.push({&animations_.fireball, at});
  for (int fragment = 0; fragment < fragments; ++fragment) {
    const Vec2 way =
        heading(tau * (static_cast<float>(fragment) + effects.random.unit()) / fragments);
    flares_.push({.animation = &animations_.fragment,
                  .at = at,
                  .age = effects.random.between(0, 0.15F),
                  .velocity = way * effects.random.between(90, 190)});
  }
  effects.ring({.at = at, .radius = 72, .colour = ember});
}

void Feedback::caption(Vec2 at, const Label& text, Colour colour) {
  const float half = fonts_.plain.width(text) / 2 + 4;
  at = {std::clamp(at.x, half, field.size.x - half), std::clamp(at.y - 16, 48.0F, 220.0F)};
  for (const Caption& other : captions_) {
    if (std::abs(other.at.y - at.y) < 10 && std::abs(other.at.x - at.x) < 70)
      at.y = other.at.y + 11;
  }
  captions_.push({text, at, colour});
}

void Feedback::enemy_killed(const Event& event, Stage stage) {
  const EnemyKind& kind = rules_.enemies.entries[event.subject];
  const Vec2 size = bounds_of({.shape = &kind.shape}).size;
  const float radius = std::min((size.x + size.y) / 4, 40.0F);
  explode(stage.effects, event.at, radius);
  const bool tough = kind.health >= tough_health;
  if (radius < large_radius && !tough) return play(stage, Cue::pop, event);
  if (tough) blow_apart(stage.effects, event.at);
  play(stage, Cue::blast, event);
  const float reach = tough ? animations_.fireball.size().y / 3 : radius;
  stage.effects.shake(std::max(reach, radius) * 0.13F);
  // The score starts above the fire, or beside it where the ceiling leaves no room.
  const Vec2 clear = event.at.y > reach + 56 ? Vec2{0, reach + 8} : Vec2{reach + 32, 0};
  if (event.value > 0) caption(event.at - clear, Label{event.value}, palette::text);
}

void Feedback::boss_killed(const Event& event, Stage stage) {
  Effects& effects = stage.effects;
  play(stage, Cue::boss_death, event);
  flares_.push({&animations_.blast, event.at, 0, 3});
  for (int spoke = 0; spoke < 7; ++spoke) {
    const Vec2 way = heading(tau * static_cast<float>(spoke) / 7);
    flares_.push(
        {&animations_.blast, event.at + way * 56, -effects.random.between(0.05F, 0.25F), 2});
  }
  explode(effects, event.at, 100);
  blow_apart(effects, event.at);
  effects.flash(rgb(0xffe0b0).faded(0.6F));
  effects.ring({.at = event.at, .radius = 460, .life = 1.2F, .colour = ember, .thickness = 2});
  effects.shake(8);
  effects.vibrate(0.3F);
}

void Feedback::wrecked(const Event& event, Stage stage) {
  Effects& effects = stage.effects;
  play(stage, Cue::wreck, event);
  explode(effects, event.at, 26);
  effects.burst({.at = event.at, .count = 30, .speed = {80, 320}, .colour = palette::text});
  effects.ring({.at = event.at, .radius = 90, .life = 0.6F, .colour = palette::text});
  effects.flash(palette::danger.faded(0.2F));
  effects.hit_stop(0.12F);
  effects.shake(6);
  effects.vibrate(0.2F);
}

void Feedback::bombed(const Event& event, Stage stage) {
  Effects& effects = stage.effects;
  const Colour colour = palette::gifts[Gift::bomb];
  play(stage, Cue::bomb, event);
  effects.flash(colour.faded(0.4F));
  for (const float life : {0.6F, 0.9F}) {
    effects.ring({.at = event.at, .radius = 520, .life = life, .colour = colour, .thickness = 3});
  }
  // A front of fire rolls out over the field.
  for (int blast = 0; blast < 18; ++blast) {
    const float x = field.size.x * (static_cast<float>(blast) + 0.5F) / 18;
    const Vec2 at{x,
                  30 + std::fmod(static_cast<float>(blast) * 0.618F, 1.0F) * (field.size.y - 60)};
    flares_.push({&animations_.blast, at, -distance(at, event.at) / 800});
  }
  effects.shake(5);
  effects.vibrate(0.15F);
}

void Feedback::collected(const Event& event, const Ship& ship, Stage stage) {
  const auto gift = static_cast<Gift>(event.subject);
  const Colour colour = palette::gifts[gift];
  const PerEnum<Gift, std::string_view> names{{weapon_names[ship.weapon - 1], "SPEED UP", "BOMB"}};
  play(stage, gift == Gift::weapon ? Cue::weapon : Cue::gift, event);
  caption(event.at, event.value > 0 ? Label{event.value} : Label{names[gift]},
          mix(colour, white, 0.4F));
  stage.effects.ring({.at = ship.position, .radius = 36, .colour = colour});
}

void Feedback::react(const Event& event, const State& state, Stage stage) {
  switch (event.as<Happening>()) {
    case Happening::fired:
      return play(stage, event.subject == weapon_levels ? Cue::wave : Cue::shot, event,
                  1.1F - 0.04F * static_cast<float>(event.subject));
    case Happening::struck:
      flares_.push({&animations_.spark, event.at + Vec2{6, 0}});
      return play(stage, Cue::strike, event);
    case Happening::deflected:
      stage.effects.burst({.at = event.at + Vec2{6, 0},
                           .count = 2,
                           .life = {0.08F, 0.2F},
                           .angle = {0.6F * pi, 1.4F * pi},
                           .colour = palette::dim,
                           .thickness = 0.5F});
      return play(stage, Cue::deflect, event);
    case Happening::killed: return enemy_killed(event, stage);
    case Happening::charging: return play(stage, Cue::charge, event);
    case Happening::enemy_fired: return play(stage, Cue::enemy_fire, event);
    case Happening::bombed: return bombed(event, stage);
    case Happening::bullet_scored:
      flares_.push({&animations_.spark, event.at});
      return play(stage, Cue::star, event);
    case Happening::wrecked: return wrecked(event, stage);
    case Happening::collected: return collected(event, state.ship, stage);
    case Happening::formation_cleared:
      caption(event.at, Label{"ALL DOWN ", event.value}, palette::gold);
      return play(stage, Cue::formation, event);
    case Happening::boss_coming: return play(stage, Cue::warning, event);
    case Happening::boss_rocked:
      explode(stage.effects, event.at, large_radius);
      stage.effects.shake(2.5F);
      return play(stage, Cue::blast, event, 1.3F);
    case Happening::boss_killed: return boss_killed(event, stage);
    case Happening::stage_cleared: return play(stage, Cue::stage_clear, event);
  }
}

void Feedback::draw(const Scene& scene) {
  const float seconds = scene.frame.seconds;
  flares_.remove_if([&](Flare& flare) {
    flare.age += seconds;
    if (flare.animation->has_played(flare.age)) return true;
    if (flare.age < 0) return false;
    scene.actor(flare.animation->at(flare.age), flare.at + flare.velocity * flare.age,
                {.scale = flare.scale});
    return false;
  });
  captions_.remove_if([&](Caption& caption) {
    caption.age += seconds;
    caption.at.y -= caption_rise * seconds;
    if (!scene.frame.behind_menu) {
      scene.draw.text(
          fonts_.plain, caption.text, caption.at,
          {.align = Align::centre,
           .tint = caption.colour.faded(saturate((caption_seconds - caption.age) * 5))});
    }
    return caption.age > caption_seconds;
  });
}

void Feedback::reset() {
  flares_.clear();
  captions_.clear();
}

}  // namespace afterglow::starfighter
