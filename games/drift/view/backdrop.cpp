#include "games/drift/view/backdrop.hpp"

namespace afterglow::drift {
namespace {

constexpr float hue_seconds = 1.5F;
constexpr float warp_speed = 16;

/// From 0 to 1 as the ship jumps out of a sector, and back as it drops into the next.
float warp_of(const Scene& scene) {
  const Pacing& pacing = scene.rules.pacing;
  const auto through = [&](int ticks) {
    return scene.act_time() * ticks_per_second / static_cast<float>(ticks + 1);
  };
  switch (scene.state.campaign.act) {
    case Act::arrival: return 1 - ease(through(pacing.arrival));
    case Act::victory: return ease(through(pacing.victory) * 2.5F - 1.5F);
    case Act::ending: return 1;
    default: return 0;
  }
}

}  // namespace

Backdrop::Backdrop(const Assets& assets, Studio& studio)
    : assets_(assets),
      sky_(studio.draw.add_layer(field)),
      haze_(studio.atlas.spot(100)),
      star_(studio.atlas.glow({.strokes = {{.points = {{}}}}}, {.width = 1.5F, .halo = 0})),
      pen_(studio.atlas.pen({.width = 1.1F, .halo = 0, .core = 0})) {}

void Backdrop::draw_sky(const Scene& scene, const SectorLook& look) const {
  const Colour hue = scene.frame.effects.hue();
  // The haze takes its colour in steps, so that a shift of hue redraws it only a few times.
  const auto step = [](float channel) { return std::round(channel * 12) / 12; };
  const std::array colours{Colour{step(hue.red), step(hue.green), step(hue.blue)}, look.haze};
  scene.draw.layer(sky_, colours, [&] {
    scene.draw.sprite(haze_, look.clouds[0],
                      {.rotation = -0.5F, .stretch = {3.6F, 2.6F}, .tint = colours[0].faded(0.2F)});
    scene.draw.sprite(haze_, look.clouds[1],
                      {.rotation = 0.9F, .stretch = {3.4F, 2.2F}, .tint = colours[1].faded(0.12F)});
    Random random = Random::seeded(7);
    for (int star = 0; star < 140; ++star) {
      const Vec2 at{random.between(0, field.size.x), random.between(0, field.size.y)};
      scene.draw.sprite(
          star_, at,
          {.scale = 0.75F, .tint = palette::text.faded(0.12F + square(random.unit()) * 0.3F)});
    }
  });
}

void Backdrop::draw_stars(const Scene& scene, float warp) const {
  const Colour colour = mix(scene.frame.effects.hue(), palette::text, 0.65F);
  Random random = Random::seeded(11);
  for (int star = 0; star < 56; ++star) {
    const float nearness = square(random.between(0.35F, 1));
    const float x = random.between(0, field.size.x);
    const float round = field.size.y + 160;
    const float y = std::fmod(random.between(0, round) + travel_ * nearness * 70, round);
    const float streak = 1.2F + nearness * (2 + warp * 130);
    scene.draw.line(pen_, {x, y - streak}, {x, y}, colour.faded(0.2F + nearness * 0.4F));
  }
}

void Backdrop::draw_props(const Scene& scene, const SectorLook& look, float opacity) const {
  const Colour colour = scene.frame.effects.hue().faded(0.5F * opacity);
  for (const Prop& prop : look.props) {
    const Figure& figure = assets_.figures[prop.figure];
    const float reach = figure.size * prop.scale / 2;
    const float first = std::fmod(prop.at.y + reach + travel_ * prop.speed, prop.every) - reach;
    const Style style{.rotation = radians(prop.angle + prop.spin * scene.time()),
                      .scale = prop.scale,
                      .tint = colour.faded(prop.opacity)};
    for (int copy = 0; first + copy * prop.every < field.size.y + reach; ++copy) {
      scene.draw.outline(pen_, figure, {prop.at.x, first + copy * prop.every}, style);
    }
  }
}

void Backdrop::draw_grid(const Scene& scene) const {
  List<Dent, 6> dents;
  for (const auto enemy : scene.state.enemies) {
    const EnemyKind& kind = scene.rules.enemies[enemy.kind];
    if (!kind.gravity && !kind.holds) continue;
    dents.push({.at = scene.frame.place(enemy),
                .radius = kind.holds ? 230 : kind.gravity->radius.value,
                .depth = 0.62F});
  }
  const Colour hue = scene.frame.effects.hue();
  scene.frame.effects.draw_grid(scene.draw, {.spacing = 36,
                                             .scroll = travel_ * 22,
                                             .colour = hue.faded(0.17F),
                                             .disturbed = mix(hue, white, 0.15F).faded(0.6F),
                                             .dents = dents});
}

void Backdrop::draw(const Scene& scene) {
  const SectorLook& look = assets_.scenery.of(scene.state.campaign.sector);
  scene.frame.effects.shift_hue(look.hue, hue_seconds);
  const float warp = warp_of(scene);
  const float rush = scene.frame.effects.reduced_motion() ? 0 : warp;
  // Each sector's props start from where the content puts them.
  if (scene.state.campaign.act == Act::arrival && scene.state.campaign.act_age <= 1) travel_ = 0;
  travel_ += scene.frame.seconds * (1 + rush * warp_speed);

  draw_sky(scene, look);
  scene.draw.set_camera(scene.frame.effects.camera());
  // They make way for a boss.
  const Act act = scene.state.campaign.act;
  const float boss = act == Act::warning ? ease(scene.act_time())
                                         : (act == Act::boss || act == Act::victory ? 1 : 0);
  draw_props(scene, look, (1 - warp) * (1 - 0.55F * boss));
  draw_stars(scene, rush);
  draw_grid(scene);
}

}  // namespace afterglow::drift
