#include "games/starfighter/view/scene.hpp"

#include "afterglow/draw/pixel_font.hpp"

namespace afterglow::starfighter {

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
      logo(atlas, assets.art.logo) {
  const auto cut = [&](const SpriteSheet& sheet) { return Animation{atlas, sheet}; };
  std::ranges::transform(assets.art.shots.values, shots.values.begin(), cut);
  std::ranges::transform(assets.art.bullets.values, bullets.values.begin(), cut);
  std::ranges::transform(assets.art.gifts.values, gifts.values.begin(), cut);
  for (const SpriteSheet& sheet : assets.sprites) sprites.push_back(cut(sheet));
}

}  // namespace afterglow::starfighter
