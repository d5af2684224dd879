#include "games/drift/view/foes.hpp"

namespace afterglow::drift {
namespace {

constexpr float ring_radius = 40;
constexpr int flash_ticks = 5;
/// Anything larger is struck all the time and covers much of the screen, so it only glints.
constexpr float largest_flasher = 20;
/// A beam may end any distance off the field.
constexpr float most_dashes = 64;

}  // namespace

Foes::Foes(const Rules& rules, const Assets& assets, Studio& studio)
    : costumes_(rules.enemies.entries.size()),
      unknown_(studio.atlas.glow(Figure::polygon(16, 6))),
      ring_(studio.atlas.glow(Figure::circle(ring_radius),
                              {.width = 1.5F, .spread = 0.5F, .core = 0})),
      flare_(studio.atlas.spot(10)),
      thin_(studio.atlas.pen({.width = 1.1F, .halo = 0.7F, .spread = 0.4F, .core = 0})),
      beam_(studio.atlas.pen(
          {.colour = rgb(0xff5a32), .width = 4, .halo = 0.8F, .spread = 0.8F, .core = 1})) {
  for (const EnemyLook& look : assets.looks.enemies) {
    for (const std::string& name : look.kinds) {
      const Ref<EnemyKind> kind = rules.enemies.find(name);
      if (!kind) continue;
      Costume& costume = costumes_[kind.index];
      costume.aims |= look.aims;
      for (const PartLook& part : look.parts) {
        const Figure& figure = assets.figures[part.figure];
        if (costume.parts.empty() && !figure.strokes.empty())
          costume.colour = figure.strokes[0].colour;
        const Look glow{
            .colour = part.colour, .width = 1.4F, .halo = part.halo.value, .core = 0.35F};
        costume.parts.push_back(
            {&part, &figure, part.outline ? Sprite{} : studio.atlas.glow(figure, glow, part.size),
             part.size > 0 ? part.size / figure.size : 1});
      }
    }
  }
  std::ranges::transform(
      assets.art.bullets.values, bullets_.values.begin(), [&](const Figure& figure) {
        return studio.atlas.glow(figure, {.halo = 1.2F, .spread = 0.6F, .core = 0, .rim = 1.3F});
      });
}

void Foes::draw_part(const Scene& scene, const Part& part, Vec2 at, Style style,
                     float phase) const {
  const PartLook& look = *part.look;
  const float time = scene.time() + phase;
  const float facing = style.rotation;
  float turn = radians(look.angle + look.spin * scene.time());
  if (look.sway != 0) turn += radians(look.sway) * sine(time * 3.2F);
  if (look.pulse > 0) style.scale *= 1 + look.pulse * sine(time * 5);
  const float width = look.flap > 0 ? 1 - look.flap * (0.5F + 0.5F * sine(time * 14)) : 1;
  for (int copy = 0; copy < look.copies * (look.mirrored ? 2 : 1); ++copy) {
    const float side = copy < look.copies ? 1 : -1;
    style.rotation = facing + side * (turn + tau * static_cast<float>(copy) / look.copies);
    style.stretch.x = side * width;
    const Vec2 slide =
        look.opens > 0 ? heading(style.rotation - pi / 2) * (look.opens * ease(openness_)) : Vec2{};
    if (look.outline) {
      scene.draw.outline(thin_, *part.figure, at + slide, style);
    } else {
      scene.draw.sprite(part.sprite, at + slide, style);
    }
  }
}

void Foes::draw_body(const Scene& scene, const SeenEnemy& enemy, Vec2 at, float angle) const {
  const Costume& costume = costumes_[enemy.kind.index];
  if (costume.parts.empty()) scene.draw.sprite(unknown_, at, {.scale = enemy.radius / 16});
  // Out of step with its neighbours.
  const float phase = enemy.flight.bearing + static_cast<float>(scene.state.tick - enemy.age) *
                                                 0.37F * (enemy.asleep > 0 ? 0 : 1);
  Style style{.rotation = upright(angle)};
  if (enemy.asleep > 0)
    style.tint = mix(white, palette::dim, saturate(static_cast<float>(enemy.asleep) / 60));
  for (const Part& part : costume.parts) draw_part(scene, part, at, style, phase);

  const int since = scene.state.tick - enemy.struck_at;
  if (since >= flash_ticks || enemy.struck_at == 0 || costume.parts.empty()) return;
  const float fresh = 1 - static_cast<float>(since) / flash_ticks;
  style.blend = Blend::add;
  style.tint = white.faded(fresh * (enemy.radius > largest_flasher ? 0.35F : 1));
  draw_part(scene, costume.parts.back(), at, style, phase);
  scene.draw.sprite(
      flare_, at,
      {.scale = std::min(enemy.radius, largest_flasher) / 6, .tint = white.faded(fresh * 0.4F)});
}

void Foes::draw_warning(const Scene& scene, const SeenEnemy& enemy, Vec2 at, float angle) const {
  const EnemyKind& kind = scene.rules.enemies[enemy.kind];
  const auto progress = [&](int left, int of) {
    return left > 0 && left <= of
               ? 1 - (static_cast<float>(left) - scene.frame.alpha) / static_cast<float>(of)
               : 0;
  };
  float charge = progress(ticks_to_dive(scene.rules, kind, enemy.flight).value_or(0), notice_ticks);
  if (kind.gun) charge = std::max(charge, progress(enemy.reload, kind.gun->warning));
  if (kind.launches && enemy.asleep == 0) {
    charge = std::max(charge, progress(ticks_to_launch(*kind.launches, enemy.age), notice_ticks));
  }
  if (kind.holds)
    charge = std::max(charge, progress(ticks_to_release(kind, enemy.reload), notice_ticks));
  if (charge <= 0) return;

  const Colour colour = palette::danger.faded(0.25F + 0.75F * charge);
  if (costumes_[enemy.kind.index].aims) {
    scene.draw.line(thin_, at + heading(angle) * enemy.radius, at + heading(angle) * 700,
                    colour.faded(0.6F));
  }
  const float radius = enemy.radius * mix(2.1F, 0.7F, charge) + 8;
  scene.draw.sprite(ring_, at, {.scale = radius / ring_radius, .tint = colour});
  scene.draw.sprite(flare_, at, {.scale = 2.2F * charge, .tint = rgb(0xffb478).faded(charge)});
}

void Foes::draw_enemies(const Scene& scene) {
  const auto& enemies = scene.state.enemies;
  const auto boss = enemies.find(scene.state.campaign.boss);
  openness_ = saturate(openness_ + scene.frame.seconds * (boss && enemies[*boss].exposed ? 4 : -4));
  // Backward, so that a head covers its tail.
  for (int index = enemies.size() - 1; index >= 0; --index) {
    const auto enemy = enemies[index];
    const Vec2 at = scene.frame.place(enemy);
    if (!field.grown(enemy.radius * 3).contains(at)) continue;
    const float angle = enemy.angle - enemy.turn * (1 - scene.frame.alpha);
    draw_body(scene, enemy, at, angle);
    draw_warning(scene, enemy, at, angle);
    if (scene.rules.enemies[enemy.kind].guarded && !enemy.exposed) {
      scene.draw.sprite(ring_, at,
                        {.scale = enemy.radius * 1.9F / ring_radius,
                         .tint = palette::text.faded(0.2F + 0.15F * scene.throb(1))});
    }
  }
}

void Foes::draw_beams(const Scene& scene) const {
  const auto& enemies = scene.state.enemies;
  for (int index = 0; index < enemies.size(); ++index) {
    const auto beam = beam_of(scene.state, scene.rules, index);
    if (!beam) continue;
    const Vec2 from = scene.frame.place(enemies[beam->from]);
    const Vec2 to = scene.frame.place(enemies[beam->to]);
    if (beam->until_lit == 0) {
      scene.draw.line(beam_, from, to, white, beam->radius / 2 * (0.9F + 0.2F * scene.throb(9)));
      for (const Vec2 end : {from, to})
        scene.draw.sprite(flare_, end, {.scale = 1.6F, .tint = rgb(0xffc8a0)});
      continue;
    }
    // Dashes that close up as the beam comes.
    const int dashes = 1 + static_cast<int>(std::min(distance(from, to) / 14, most_dashes));
    const Vec2 step = (to - from) / static_cast<float>(dashes);
    const float closed = mix(0.95F, 0.25F, saturate(static_cast<float>(beam->until_lit) / 45));
    for (int dash = 0; dash < dashes; ++dash) {
      const Vec2 start = from + step * static_cast<float>(dash);
      scene.draw.line(thin_, start, start + step * closed, palette::danger.faded(0.8F));
    }
  }
}

void Foes::draw_bullets(const Scene& scene) const {
  for (const auto bullet : scene.state.bullets) {
    const bool pointed = bullet.shape == Shape::needle || bullet.shape == Shape::petal;
    scene.draw.sprite(bullets_[bullet.shape], scene.frame.place(bullet),
                      {.rotation = pointed ? upright(angle_of(bullet.velocity)) : 0,
                       .scale = mix(0.35F, 1, saturate(static_cast<float>(bullet.age) / 20))});
  }
}

void Foes::draw_hulk(const Scene& scene, int kind, Vec2 at, const Style& style) const {
  for (const Part& part : costumes_[kind].parts) draw_part(scene, part, at, style, 0);
}

void Foes::shatter(Effects& effects, int kind, Vec2 at, float angle) const {
  for (const Part& part : costumes_[kind].parts) {
    const float size = part.figure->size * part.scale;
    effects.shatter(*part.figure, {.at = at,
                                   .rotation = upright(angle) + radians(part.look->angle),
                                   .scale = part.scale,
                                   .speed = {70 + size * 0.6F, 170 + size * 2},
                                   .life = {0.6F + size / 200, 1 + size / 100},
                                   .tint = part.look->colour});
  }
}

}  // namespace afterglow::drift
