// Menus are laid out on a sheet of 360 by 640, upright or on its side, and fitted into the picture.
#pragma once

#include "afterglow/draw/draw_list.hpp"
#include "afterglow/shell/menu.hpp"

namespace afterglow {

struct Sheet {
  /// No target is smaller: a thumb's width, where the sheet spans a phone.
  static constexpr float row_height = 44;

  explicit Sheet(Vec2 picture);

  Vec2 from_picture(Vec2 point) const { return (point - camera.offset) / camera.zoom; }
  bool upright() const { return size.y > size.x; }

  /// Gives the items their areas.
  void arrange(Menu& menu) const;
  /// The middle of the title of a menu that has been arranged.
  Vec2 title_place(const Menu& menu) const;

  Vec2 size;
  Camera camera;
};

/// Whether a screen is a heading over many rows, as against a large title and a few buttons.
constexpr bool is_list(Screen screen) {
  return screen >= Screen::stages && screen <= Screen::controls;
}

}  // namespace afterglow
