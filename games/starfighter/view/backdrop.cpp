#include "games/starfighter/view/backdrop.hpp"

#include "games/starfighter/view/sky.hpp"

namespace afterglow::starfighter {
namespace {

constexpr float nebula_parallax = 0.05F;
constexpr float globe_parallax = 0.018F;

struct StarLayer {
  int count;
  float parallax;
  Colour colour;
};

constexpr std::array star_layers{StarLayer{70, 0.12F, rgb(0x48558c)},
                                 StarLayer{36, 0.35F, rgb(0x7888c0)},
                                 StarLayer{14, 0.9F, rgb(0xb0c4ec)}};

float distance_of(const Scene& scene) {
  const Scroller& scroller = scene.state.scroller;
  return scroller.distance - scroller.pace * (1 - scene.frame.alpha);
}

/// 0 in a stage and 1 at the height of the jump between two, when only the stars are left.
float warp_of(const Scene& scene) {
  const Scroller& scroller = scene.state.scroller;
  const Pacing& pacing = scene.rules.pacing;
  if (scroller.act == Act::victory) return ease(scene.act_time() - seconds_of(pacing.victory) + 1);
  if (scroller.act == Act::arrival && scroller.pace > 2) return ease((scroller.pace - 2) / 8);
  return scroller.won ? 1 : 0;
}

/// 1 while a boss is on the field, when the scenery steps back into the dark.
float gloom_of(const Scene& scene) {
  switch (scene.state.scroller.act) {
    case Act::warning: return ease(scene.act_time() / 2);
    case Act::boss:
    case Act::collapse: return 1;
    case Act::victory: return 1 - ease(scene.act_time() / 2);
    default: return 0;
  }
}

void draw_stars(const Scene& scene) {
  const float streak = std::max(0.0F, scene.state.scroller.pace - 2) * 6;
  Random random = Random::seeded(7);
  for (const StarLayer& layer : star_layers) {
    for (int star = 0; star < layer.count; ++star) {
      const float parallax = layer.parallax * random.between(0.75F, 1.25F);
      const float lap = field.size.x + 80;
      const float flown = random.between(0, lap) + distance_of(scene) * parallax;
      const Vec2 at{field.size.x - std::fmod(flown, lap), random.between(0, field.size.y)};
      scene.draw.box({at, {1 + std::floor(parallax * (1.5F + streak)), 1}}, layer.colour);
    }
  }
}

}  // namespace

Backdrop::Backdrop(const Assets& assets, const Animations& animations, Atlas& atlas)
    : animations_(animations) {
  for (const StageLook& look : assets.scenery.stages) {
    Sky sky{&look, atlas.picture(paint_nebula(look.nebula, static_cast<int>(skies_.size())))};
    for (const Globe& globe : look.globes) sky.globes.push_back(atlas.picture(paint_globe(globe)));
    skies_.push_back(sky);
  }
}

const Backdrop::Sky& Backdrop::sky_of(const Scene& scene) const {
  // The ending is the flight home.
  const Scroller& scroller = scene.state.scroller;
  return skies_[scroller.won ? 0 : scroller.stage % std::ssize(skies_)];
}

void Backdrop::draw_behind(const Scene& scene) const {
  const Sky& sky = sky_of(scene);
  const Scroller& scroller = scene.state.scroller;
  const float homecoming = scroller.act == Act::ending ? ease(scene.act_time() / 3) : 1;
  const Colour tint = white.faded(scroller.won ? homecoming : 1 - warp_of(scene));
  const float drift = std::fmod(distance_of(scene) * nebula_parallax, field.size.x);
  for (const float x : {-drift, field.size.x - drift}) {
    scene.draw.sprite(sky.nebula, field.centre() + Vec2{std::floor(x), 0}, {.tint = tint});
  }
  draw_stars(scene);
  const float passed = scroller.won ? (homecoming - 1) * 300 : distance_of(scene) * globe_parallax;
  for (std::size_t index = 0; index < sky.globes.size(); ++index) {
    scene.draw.sprite(sky.globes[index], sky.look->globes[index].at - Vec2{passed, 0},
                      {.tint = tint});
  }
  draw_strips(scene, false);
  const float gloom = gloom_of(scene);
  if (gloom > 0) scene.draw.box(picture.grown(16), palette::panel.faded(0.6F * gloom));
}

void Backdrop::draw_strips(const Scene& scene, bool in_front) const {
  const float opacity = 1 - warp_of(scene);
  for (const Strip& strip : sky_of(scene).look->strips) {
    if (strip.in_front != in_front || opacity == 0) continue;
    const Animation& animation = animations_[strip.sprite];
    const auto every = static_cast<float>(strip.every);
    const float passed = std::ceil(distance_of(scene) * strip.parallax) + strip.shift;
    const float margin = animation.size().x + strip.scatter;
    const int first = static_cast<int>(std::floor((passed - margin) / every));
    const Sprite sprite = animation.at(scene.time());
    const Colour tint = strip.tint.faded(opacity);
    for (int copy = first; copy * every < passed + field.size.x + margin; ++copy) {
      Random random = Random::seeded(copy + strip.every);
      Vec2 at{copy * every - passed, strip.y};
      at.x += std::floor(random.between(-strip.scatter, strip.scatter));
      at.y += std::floor(random.between(-strip.scatter, strip.scatter));
      scene.draw.sprite(sprite, at, {.tint = tint});
      if (!strip.mirrored) continue;
      scene.draw.sprite(sprite, {at.x, field.size.y - at.y}, {.stretch = {1, -1}, .tint = tint});
    }
  }
}

}  // namespace afterglow::starfighter
