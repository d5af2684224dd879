#include "afterglow/shell/menu_layout.hpp"

namespace afterglow {
namespace {

constexpr float row = Sheet::row_height;
constexpr float margin = 16;
constexpr int most_rows_sideways = 6;

void stack(std::span<MenuItem> items, Vec2 corner, Vec2 size, Vec2 step) {
  for (MenuItem& item : items) {
    item.area = {corner, size};
    corner += step;
  }
}

}  // namespace

Sheet::Sheet(Vec2 picture) : size(picture.y > picture.x ? Vec2{360, 640} : Vec2{640, 360}) {
  camera.zoom = std::min(picture.x / size.x, picture.y / size.y);
  camera.offset = (picture - size * camera.zoom) / 2;
}

void Sheet::arrange(Menu& menu) const {
  const std::span items{menu.items.begin(), menu.items.end()};
  const auto count = static_cast<float>(items.size());
  if (items.empty()) return;

  if (menu.screen == Screen::watching) {
    const Vec2 corner{margin, size.y - 2 * row - 10};
    const float width = size.x - 2 * margin;
    items.front().area = {corner, {width, row}};
    const float each = width / (count - 1);
    stack(items.subspan(1), corner + Vec2{0, row}, {each, row}, {each, 0});
  } else if (is_list(menu.screen)) {
    const int columns = upright() || items.size() <= most_rows_sideways ? 1 : 2;
    const std::size_t rows = (items.size() + columns - 1) / columns;
    const float width = columns == 1 ? 328 : 304;
    const Vec2 corner{(size.x - width * columns) / 2, (size.y - row * rows) / 2 + 20};
    stack(items.first(rows), corner, {width, row}, {0, row});
    stack(items.subspan(rows), corner + Vec2{width, 0}, {width, row}, {0, row});
  } else if (upright()) {
    // Low down, where a thumb reaches.
    const float height = row + 2;
    const float top = std::min(size.y - 40 - height * count, 350.0F);
    stack(items, {56, top}, {248, height}, {0, height});
  } else {
    stack(items, {384, (size.y - row * count) / 2 - 6}, {224, row}, {0, row});
  }
}

Vec2 Sheet::title_place(const Menu& menu) const {
  if (menu.items.empty()) return size / 2 - Vec2{0, 40};
  const float top = menu.items[0].area.corner.y;
  if (is_list(menu.screen)) return {size.x / 2, top - 40};
  return upright() ? Vec2{size.x / 2, top - 150} : Vec2{196, 136};
}

}  // namespace afterglow
