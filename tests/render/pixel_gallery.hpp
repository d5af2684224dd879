#pragma once

#include "afterglow/draw/paint.hpp"
#include "afterglow/draw/pixel_font.hpp"

namespace afterglow {

/// Everything that pixel art can hold, at places that are not whole.
struct PixelGallery {
  static constexpr Vec2 size{120, 160};
  static constexpr Colour red = rgb(0xff0000);
  static constexpr Colour blue = rgb(0x0000ff);

  PixelGallery() { atlas.bake({.scale = 4}); }

  void draw(bool turned) {
    list.clear(rgb(0x203050));
    list.set_camera({{1.3F, -0.8F}});
    list.layer(panel, 0, [&] {
      for (int face = 0; face < 3; ++face) {
        float y = 8.2F + 36.0F * face;
        for (const char* row :
             {" !\"#$%&'()*+,-./", "0123456789:;<=>?", "@ABCDEFGHIJKLMNO", "PQRSTUVWXYZ[\\]^_"}) {
          list.text(fonts[face], row, {2.5F, y}, {.tint = rgb(0xffd070)});
          y += 9;
        }
      }
    });
    list.sprite(flag, {10.7F, 120.2F});
    list.sprite(flag, {25.4F, 120.9F}, {.stretch = {-1.5F, 2.3F}});
    list.sprite(flag, {40, 120}, {.scale = 2, .tint = white.faded(0.5F)});
    list.box({{50.6F, 114.4F}, {9.3F, 7.9F}}, red, Blend::add);
    for (int turn = 0; turned && turn < 8; ++turn) {
      list.sprite(flag, {10 + 14.1F * turn, 140}, {.rotation = tau * turn / 8 + 0.1F, .scale = 2});
    }
    list.begin_overlay();
    list.set_camera({});
    list.sprite(flag, {80.3F, 120.6F}, {.scale = 3});
    list.box({{100.25F, 115}, {0.25F, 10}}, white);
  }

  Atlas atlas{Art::pixels};
  Sprite flag =
      atlas.picture(image_from_rows("brrrr\nbrrr.\nbr...\nb....", {{'r', red}, {'b', blue}}));
  std::array<Font, 3> fonts{
      pixel_font(atlas, {.face = PixelFontOptions::Face::small}), pixel_font(atlas),
      pixel_font(atlas, {.face = PixelFontOptions::Face::bold, .outline = true, .shaded = true})};
  DrawList list{atlas, size};
  Layer panel = list.add_layer({{}, {120, 112}});
};

}  // namespace afterglow
