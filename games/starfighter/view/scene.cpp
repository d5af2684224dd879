#include "games/starfighter/view/scene.hpp"

#include "afterglow/draw/pixel_font.hpp"

namespace afterglow::starfighter {

void Scene::actor(Sprite sprite, Vec2 at, Style style) const {
  at.y += lowered;
  if (frame.behind_menu) {
    constexpr float under_logo = 160;
    constexpr float under_buttons = 212;
    const float top = mix(under_logo, under_buttons, ease((at.x - 230) / 50));
    style.tint = style.tint.faded(ease((at.y - top) / 10));
  }
  draw.sprite(sprite, at, style);
}

Fonts::Fonts(Atlas& atlas)
    : plain(pixel_font(atlas, {.outline = true})),
      bold(pixel_font(atlas,
                      {.face = PixelFontOptions::Face::bold, .outline = true, .shaded = true})) {}

Animations::Animations(Atlas& atlas, const Assets& assets)
    : ship(atlas, assets.art.ship),
      flame(atlas, assets.art.flame),
      spark(atlas, assets.art.spark),
      pop(atlas, assets.art.pop),
      blast(atlas, assets.art.blast),
      fireball(atlas, assets.art.fireball),
      fragment(atlas, assets.art.fragment),
      logo(atlas, assets.art.logo) {
  const auto cut = [&](const SpriteSheet& sheet) { return Animation{atlas, sheet}; };
  std::ranges::transform(assets.art.shots.values, shots.values.begin(), cut);
  std::ranges::transform(assets.art.bullets.values, bullets.values.begin(), cut);
  std::ranges::transform(assets.art.gifts.values, gifts.values.begin(), cut);
  for (const SpriteSheet& sheet : assets.sprites) sprites.push_back(cut(sheet));
}

}  // namespace afterglow::starfighter
