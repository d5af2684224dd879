#include "games/drift/view/feedback.hpp"

#include "afterglow/audio/cues.hpp"

namespace afterglow::drift {
namespace {

constexpr float caption_seconds = 1.1F;
constexpr float hulk_seconds = 1.15F;
constexpr float blast_seconds = 0.11F;
/// From this radius on, a death shakes the screen and shows its points.
constexpr float large_radius = 15;
constexpr Range backward{pi * 0.15F, pi * 0.85F};

}  // namespace

Feedback::Feedback(const Rules& rules, const Assets& assets, const Foes& foes, const Fonts& fonts,
                   Studio& studio)
    : rules_(rules),
      art_(assets.art),
      foes_(foes),
      fonts_(fonts),
      sounds_(add_cues(studio.mixer, assets.sounds)),
      flare_(studio.atlas.spot(10)),
      star_(studio.atlas.glow(assets.art.star,
                              {.colour = rgb(0x28a064), .spread = 0.4F, .core = 0.1F})) {}

void Feedback::play(Stage stage, Cue cue, const Event& event, float pitch) const {
  stage.mixer.play(sounds_[cue], {.pan = pan_of(event.at, field.size.x), .pitch = pitch});
}

void Feedback::explode(Effects& effects, Vec2 at, float radius, Colour colour) const {
  effects.puff({.sprite = flare_,
                .at = at,
                .scale = {2 + radius * 0.15F, 4 + radius * 0.35F},
                .life = 0.55F,
                .colour = colour.faded(0.4F)});
  effects.puff(
      {.sprite = flare_, .at = at, .scale = {radius * 0.16F, radius * 0.08F}, .life = 0.1F});
  effects.ring(
      {.at = at, .radius = radius * 3, .life = 0.25F + radius / 90, .colour = colour.faded(0.7F)});
  effects.burst({.at = at,
                 .count = 6 + static_cast<int>(radius * 1.1F),
                 .speed = {140, 330 + radius * 9},
                 .life = {0.35F, 0.7F + radius / 70},
                 .colour = colour});
  effects.ripple({.at = at, .strength = radius * 0.6F, .radius = 50 + radius * 7});
}

void Feedback::caption(Vec2 at, const Label& text, Colour colour) {
  const float half = fonts_.small.width(text) / 2 + 6;
  at = {std::clamp(at.x, half, field.size.x - half), std::max(at.y, 84.0F)};
  for (const Caption& other : captions_) {
    if (other.age < 0.5F && std::abs(other.at.y - at.y) < 12 && std::abs(other.at.x - at.x) < 90)
      at.y = other.at.y + 13;
  }
  captions_.push({text, at, colour});
}

void Feedback::enemy_killed(const Event& event, const State& state, Stage stage) {
  if (event.subject == rules_.sectors[state.campaign.sector].boss.back().index &&
      state.campaign.act == Act::victory) {
    hulk_ = Hulk{event};
    return;
  }
  const EnemyKind& kind = rules_.enemies.entries[event.subject];
  const bool large = kind.radius >= large_radius;
  foes_.shatter(stage.effects, event.subject, event.at, event.angle);
  explode(stage.effects, event.at, std::min(kind.radius * (kind.solid ? 0.6F : 1), 36.0F),
          foes_.colour_of(event.subject));
  if (kind.solid) return play(stage, Cue::crumble, event, large ? 0.85F : 1.3F);
  play(stage, large ? Cue::blast : Cue::pop, event, stage.effects.random.between(0.9F, 1.12F));
  if (!large || event.value == 0) return;
  stage.effects.shake(kind.radius * 0.14F);
  if (kind.radius >= 1.5F * large_radius) stage.effects.hit_stop(0.04F);
  caption(event.at, Label{event.value}, palette::score);
}

void Feedback::boss_broken(const Event& event, Stage stage, bool for_good) const {
  Effects& effects = stage.effects;
  play(stage, for_good ? Cue::boss_death : Cue::boss_phase, event);
  effects.flash(effects.hue().faded(0.25F));
  effects.shake(6);
  effects.hit_stop(for_good ? 0.2F : 0.08F);
  effects.vibrate(for_good ? 0.3F : 0.1F);
  effects.ripple({.at = event.at, .strength = 26, .radius = 620});
  effects.ring(
      {.at = event.at, .radius = 420, .life = 1.1F, .colour = palette::text, .thickness = 2});
  // Toward a point well below the boss, which keeps the ship in the picture.
  if (for_good) effects.zoom(event.at + Vec2{0, 200}, 1.2F, hulk_seconds + 0.8F);
}

void Feedback::leak_sparks(const Scene& scene) const {
  const Campaign& campaign = scene.state.campaign;
  const auto index = scene.state.enemies.find(campaign.boss);
  if (!index) return;
  const auto boss = scene.state.enemies[*index];
  const float left = static_cast<float>(boss_health(scene.state, rules_)) /
                     static_cast<float>(campaign.phase_health);
  const float damage = (static_cast<float>(campaign.phase) + 1 - left) / boss_phases;
  Effects& effects = scene.frame.effects;
  if (!effects.random.chance(square(damage) * 22 * scene.frame.seconds)) return;
  const float angle = effects.random.between(0, tau);
  const Vec2 wound = scene.frame.place(boss) + heading(angle) * boss.radius;
  const Colour colour = foes_.colour_of(boss.kind.index);
  effects.burst({.at = wound,
                 .count = 6,
                 .speed = {120, 320},
                 .angle = {angle - 0.3F, angle + 0.3F},
                 .colour = colour});
  effects.puff(
      {.sprite = flare_, .at = wound, .scale = {1, 3}, .colour = mix(colour, white, 0.4F)});
}

void Feedback::burn_hulk(const Scene& scene, Hulk& hulk) const {
  Effects& effects = scene.frame.effects;
  const Event& death = hulk.death;
  const Colour colour = foes_.colour_of(death.subject);
  const float before = std::exchange(hulk.age, hulk.age + scene.frame.seconds);
  if (std::floor(hulk.age / blast_seconds) > std::floor(before / blast_seconds)) {
    const Vec2 way = heading(effects.random.between(0, tau));
    explode(effects, death.at + way * effects.random.between(20, 70), 18, colour);
    effects.shake(3);
  }
  // It falls in on itself just before the end.
  const float collapse = square(saturate(hulk.age / hulk_seconds * 4 - 3));
  foes_.draw_hulk(
      scene, death.subject, death.at,
      {.rotation = upright(death.angle) + square(hulk.age) * 0.6F, .scale = 1 - 0.85F * collapse});
  scene.draw.sprite(flare_, death.at,
                    {.scale = 2 + 8 * hulk.age, .tint = mix(colour, white, collapse).faded(0.5F)});
  if (hulk.age < hulk_seconds) return;

  foes_.shatter(effects, death.subject, death.at, death.angle);
  explode(effects, death.at, 70, colour);
  effects.burst({.at = death.at,
                 .count = 260,
                 .speed = {200, 1200},
                 .life = {0.7F, 1.7F},
                 .colour = colour,
                 .thickness = 1.5F});
  for (const float radius : {380.0F, 560.0F, 760.0F}) {
    effects.ring(
        {.at = death.at, .radius = radius, .life = 1.5F, .colour = colour, .thickness = 3});
  }
  effects.ripple({.at = death.at, .strength = 36, .radius = 760});
  effects.flash(colour.faded(0.45F));
  effects.shake(12);
}

void Feedback::ship_hurt(const Event& event, Stage stage, bool for_good) const {
  Effects& effects = stage.effects;
  play(stage, for_good ? Cue::ship_death : Cue::hurt, event);
  explode(effects, event.at, for_good ? 40 : 22, palette::ship);
  effects.shatter(art_.ship,
                  {.at = event.at, .speed = {50, 170}, .life = {0.7F, for_good ? 2.0F : 1.0F}});
  effects.flash(palette::danger.faded(0.28F));
  effects.shake(for_good ? 12 : 8);
  effects.vibrate(for_good ? 0.4F : 0.15F);
  if (for_good) effects.hit_stop(0.2F);
}

void Feedback::bombed(const Event& event, Stage stage) const {
  Effects& effects = stage.effects;
  play(stage, Cue::bomb, event);
  effects.flash(palette::overdrive.faded(0.3F));
  effects.shake(7);
  effects.vibrate(0.08F);
  effects.ripple({.at = event.at, .strength = 30, .radius = 700});
  effects.ring(
      {.at = event.at, .radius = 680, .life = 0.9F, .colour = palette::overdrive, .thickness = 4});
  effects.ring(
      {.at = event.at, .radius = 520, .life = 1.0F, .colour = palette::ship, .thickness = 2});
  effects.burst({.at = event.at,
                 .count = 110,
                 .speed = {300, 1100},
                 .life = {0.5F, 1},
                 .colour = palette::overdrive});
}

void Feedback::collected(const Event& event, const Ship& ship, Stage stage) {
  const auto gift = static_cast<Gift>(event.subject);
  const bool is_weapon = gift == Gift::weapon;
  const Colour colour = is_weapon ? palette::weapons[ship.weapon] : palette::gifts[gift];
  play(stage, is_weapon ? Cue::level_up : Cue::capsule, event);
  stage.effects.ring({.at = event.at, .radius = 56, .colour = colour, .thickness = 1.5F});
  stage.effects.burst({.at = event.at, .count = 16, .speed = {120, 220}, .colour = colour});
  const Label gain =
      is_weapon ? Label{name_of(ship.weapon), ' ', ship.level} : Label{'+', name_of(gift)};
  caption(event.at - Vec2{0, 70}, event.value > 0 ? Label{event.value} : gain, colour);
}

void Feedback::react(const Event& event, const State& state, Stage stage) {
  Effects& effects = stage.effects;
  switch (event.as<Happening>()) {
    case Happening::fired:
      effects.puff({.sprite = flare_,
                    .at = event.at - Vec2{0, 4},
                    .scale = {1.3F, 0.6F},
                    .life = 0.07F,
                    .colour = palette::weapons.values[event.subject].faded(0.7F)});
      return play(stage, static_cast<Cue>(event.subject), event);
    case Happening::struck:
      effects.burst({.at = event.at,
                     .count = 2,
                     .speed = {90, 240},
                     .life = {0.12F, 0.3F},
                     .angle = backward,
                     .colour = foes_.colour_of(event.subject)});
      return play(stage, Cue::strike, event, effects.random.between(0.92F, 1.08F));
    case Happening::deflected:
      effects.burst({.at = event.at,
                     .count = 1,
                     .speed = {120, 220},
                     .life = {0.1F, 0.2F},
                     .angle = backward,
                     .colour = palette::dim});
      return play(stage, Cue::deflect, event);
    case Happening::killed: return enemy_killed(event, state, stage);
    case Happening::charging: return play(stage, Cue::charge, event);
    case Happening::enemy_fired: return play(stage, Cue::enemy_fire, event);
    case Happening::beam_lit: return play(stage, Cue::beam, event);
    case Happening::released:
      effects.ripple({.at = event.at, .strength = 18, .radius = 420});
      return play(stage, Cue::beam, event, 0.6F);
    case Happening::grazed:
      effects.burst({.at = mix(event.at, state.ship.position, 0.4F),
                     .count = 4,
                     .speed = {80, 200},
                     .life = {0.15F, 0.3F},
                     .colour = palette::overdrive});
      return play(stage, Cue::graze, event,
                  1 + 0.5F * static_cast<float>(state.ship.charge) / rules_.overdrive.grazes);
    case Happening::overdrive:
      effects.ring({.at = event.at,
                    .radius = 110,
                    .life = 0.5F,
                    .colour = palette::overdrive,
                    .thickness = 2.5F});
      effects.ripple({.at = event.at, .strength = 12, .radius = 220});
      return play(stage, Cue::overdrive, event);
    case Happening::bombed: return bombed(event, stage);
    case Happening::bullet_scored:
      motes_.push({event.at, -effects.random.between(0.15F, 0.5F)});
      return play(stage, Cue::star, event);
    case Happening::hit: effects.hit_stop(0.09F); return play(stage, Cue::deflect, event, 0.5F);
    case Happening::hurt: return ship_hurt(event, stage, false);
    case Happening::wrecked: return ship_hurt(event, stage, true);
    case Happening::collected: return collected(event, state.ship, stage);
    case Happening::chain_rose:
      effects.ring({.at = multiplier_place,
                    .radius = 46,
                    .life = 0.6F,
                    .colour = palette::score,
                    .thickness = 2});
      return play(stage, Cue::chain, event, std::exp2(static_cast<float>(event.value - 2) / 6));
    case Happening::formation_cleared:
      effects.ring(
          {.at = event.at, .radius = 150, .life = 0.7F, .colour = palette::score, .thickness = 2});
      caption(event.at, Label{"PERFECT +", event.value}, palette::text);
      return play(stage, Cue::formation, event);
    case Happening::boss_coming: return play(stage, Cue::warning, event);
    case Happening::phase_broken: return boss_broken(event, stage, false);
    case Happening::boss_killed: return boss_broken(event, stage, true);
    case Happening::sector_cleared: return play(stage, Cue::sector_clear, event);
    case Happening::ending: return play(stage, Cue::ending, event);
  }
}

void Feedback::draw(const Scene& scene) {
  const float seconds = scene.frame.seconds;
  leak_sparks(scene);
  if (hulk_ && hulk_->age < hulk_seconds) burn_hulk(scene, *hulk_);

  const Vec2 ship = scene.ship_place();
  motes_.remove_if([&](Mote& mote) {
    mote.age += seconds;
    mote.position += limited(ship - mote.position, std::max(0.0F, mote.age) * 2200 * seconds);
    scene.draw.sprite(star_, mote.position, {.rotation = mote.age * 6});
    return distance(mote.position, ship) < 10;
  });

  captions_.remove_if([&](Caption& caption) {
    caption.age += seconds;
    if (!scene.frame.behind_menu) {
      scene.draw.text(
          fonts_.small, caption.text, caption.at - Vec2{0, 16 * caption.age},
          {.align = Align::centre,
           .tint = caption.colour.faded(saturate((caption_seconds - caption.age) * 3))});
    }
    return caption.age >= caption_seconds;
  });
}

void Feedback::reset() {
  motes_.clear();
  captions_.clear();
  hulk_.reset();
}

}  // namespace afterglow::drift
