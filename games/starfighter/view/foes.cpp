#include "games/starfighter/view/foes.hpp"

namespace afterglow::starfighter {
namespace {

constexpr int flinch_ticks = 5;

/// A guarded enemy's first frame shows it shut, and the rest are played once it is open.
Sprite frame_of(const Animation& animation, const EnemyKind& kind, bool exposed, float time) {
  if (!kind.guarded || animation.frame_count() == 1) return animation.at(time);
  return animation.frame(exposed ? 1 + static_cast<int>(time * 5) % (animation.frame_count() - 1)
                                 : 0);
}

/// Sparks that close in on a gun as `left` falls from 1 to 0.
void draw_charge(const Scene& scene, Sprite glow, Vec2 muzzle, float left) {
  scene.draw.sprite(glow, muzzle, {.scale = 2 - 1.5F * left, .tint = palette::danger});
  constexpr int sparks = 10;
  for (int spark = 0; spark < sparks; ++spark) {
    const Vec2 out = heading(tau * static_cast<float>(spark) / sparks + left * 2) * (3 + 26 * left);
    scene.draw.box({muzzle + out - Vec2{1, 1}, {2, 2}}, mix(white, palette::danger, left));
  }
}

/// A dotted line along the way that a diver is about to go.
void draw_sights(const Scene& scene, Vec2 from, float readiness) {
  const Vec2 way = normalised(scene.frame.place(scene.state.ship) - from);
  for (int step = 0; step < 40 * readiness; ++step) {
    scene.draw.box({from + way * (22 + 9 * static_cast<float>(step)), {2, 2}},
                   palette::danger.faded(0.6F + 0.4F * readiness));
  }
}

}  // namespace

Foes::Foes(const Rules& rules, const Assets& assets, const Animations& animations, Atlas& atlas)
    : animations_(animations), glow_(atlas.spot(10)) {
  for (const std::string& name : rules.enemies.names) {
    const Ref<EnemyLook> listed = assets.looks.find(name);
    EnemyLook look = listed ? assets.looks[listed] : EnemyLook{};
    if (!look.sprite) look.sprite = assets.sprites.find(name);
    costumes_.push_back({look, look.sprite ? animations[look.sprite] : Animation{}});
  }
}

void Foes::draw_enemy(const Scene& scene, int index) const {
  const auto enemy = scene.state.enemies[index];
  const EnemyKind& kind = scene.rules.enemies[enemy.kind];
  const auto& [look, animation] = costumes_[enemy.kind.index];
  Body body = enemy_body(scene.state, scene.rules, index);
  body.position = scene.frame.place(enemy);
  if (!look.sprite) return scene.draw.box(bounds_of(body), palette::danger);

  if (look.barrel) {
    const Vec2 pivot = body.position + muzzle_of(kind, enemy.journey);
    scene.actor(animations_[look.barrel].frame(0), pivot,
                {.rotation = angle_of(pivot - scene.frame.place(scene.state.ship))});
  }
  const float time =
      scene.time() + 0.37F * static_cast<float>(scene.state.enemies.id_of(index).slot);
  const Sprite sprite = frame_of(animation, kind, enemy.exposed, time);
  Style style{.rotation = (kind.turns ? angle_of(body.turn) : 0) + radians(look.spin) * time,
              .stretch = {1, enemy.journey.side},
              .tint = look.tint};
  if (!is_fighting(scene.state)) {
    const float burnt = saturate(scene.act_time() / seconds_of(scene.rules.pacing.collapse + 1));
    style.tint = look.tint * mix(white, rgb(0xa03820), burnt);
    body.position += heading(time * 70) * (3 * burnt);
  }
  scene.actor(sprite, body.position, style);
  if (enemy.struck_at == 0 || scene.state.tick - enemy.struck_at >= flinch_ticks) return;
  style.blend = Blend::add;
  scene.actor(sprite, body.position, style);
}

void Foes::draw_enemies(const Scene& scene) const {
  for (const Depth depth : {Depth::limb, Depth::hull, Depth::body}) {
    for (int index = scene.state.enemies.size() - 1; index >= 0; --index) {
      const Costume& costume = costumes_[scene.state.enemies[index].kind.index];
      if (costume.look.depth == depth) draw_enemy(scene, index);
    }
  }
}

void Foes::draw_warnings(const Scene& scene) const {
  if (!is_fighting(scene.state) || scene.frame.behind_menu) return;
  for (const auto enemy : scene.state.enemies) {
    const EnemyKind& kind = scene.rules.enemies[enemy.kind];
    const Journey& journey = enemy.journey;
    if (kind.dive > 0 && journey.route && journey.waited > 0) {
      draw_sights(scene, scene.frame.place(enemy),
                  static_cast<float>(journey.waited) / scene.rules.routes[journey.route].wait);
    }
    if (enemy.rest > 0 && enemy.rest < kind.guns[enemy.gun].warning) {
      draw_charge(scene, glow_, scene.frame.place(enemy) + muzzle_of(kind, journey),
                  static_cast<float>(enemy.rest) / kind.guns[enemy.gun].warning);
    }
  }
}

void Foes::draw_bullets(const Scene& scene) const {
  for (const auto bullet : scene.state.bullets) {
    const bool round = bullet.slug == Slug::pellet || bullet.slug == Slug::orb;
    scene.actor(animations_.bullets[bullet.slug].at(seconds_of(bullet.age)),
                scene.frame.place(bullet), {.rotation = round ? 0 : angle_of(-bullet.velocity)});
  }
}

}  // namespace afterglow::starfighter
