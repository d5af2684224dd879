#include "games/breakout/view/debris.hpp"

namespace afterglow::breakout {
namespace {

constexpr float glint_seconds = 0.14F;
constexpr float chip_side = 4;

}  // namespace

void Debris::crumble(Rect area, Colour colour, Random& random) {
  for (const float y : strides(chip_side / 2, area.size.y, chip_side)) {
    for (const float x : strides(chip_side / 2, area.size.x, chip_side)) {
      const Vec2 at = area.corner + Vec2{x, y};
      const Vec2 scatter{random.between(-28, 28), random.between(-75, 5)};
      add({.at = at,
           .velocity = limited((at - area.centre()) * 4, 60) + scatter,
           .gravity = 380,
           .size = random.between(2.5F, 4.5F),
           .life = random.between(0.2F, 0.42F),
           .colour = shaded(colour, random.between(0, 0.45F))});
    }
  }
}

void Debris::spray(Vec2 at, int count, Range angle, Range speed, Colour colour, Random& random) {
  for (; count > 0; --count) {
    const Vec2 way = heading(random.within(angle));
    add({.at = at,
         .velocity = way * random.within(speed),
         .gravity = 90,
         .size = 2,
         .life = random.between(0.1F, 0.2F) + speed.high / 800,
         .colour = lit(colour, random.between(0, 0.5F))});
  }
}

void Debris::draw(const Scene& scene) {
  const float seconds = scene.frame.seconds;
  glints_.remove_if([&](Glint& glint) {
    const float share = glint.age / glint_seconds;
    scene.draw.box(glint.area.grown(glint.swell * share), glint.colour.faded(1 - share));
    return (glint.age += seconds) >= glint_seconds;
  });
  chips_.remove_if([&](Chip& chip) {
    const float side = std::ceil(chip.size * (1 - chip.age / chip.life));
    if (stage_area.contains(chip.at)) {
      scene.draw.box({chip.at - Vec2{side - 1, side - 1} / 2, {side, side}}, chip.colour);
    }
    chip.velocity.y += chip.gravity * seconds;
    chip.at += chip.velocity * seconds;
    return (chip.age += seconds) >= chip.life;
  });
}

void Debris::clear() {
  chips_.clear();
  glints_.clear();
}

}  // namespace afterglow::breakout
