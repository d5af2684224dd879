#include "afterglow/platform/web/mirror.hpp"

#include "afterglow/platform/web/browser.hpp"

namespace afterglow::web {
namespace {

/// In the order of the `data-line` elements of web/page.html.
constexpr std::array lines{&Menu::title, &Menu::headline, &Menu::note, &Menu::prompt,
                           &Menu::notice};

bool same(std::string_view a, std::string_view b) { return a == b; }

/// A slider's `share` is left out: its value says as much, and changes less often.
bool same(const MenuItem& a, const MenuItem& b) {
  return a.kind == b.kind && same(a.label, b.label) && same(a.value, b.value) &&
         same(a.detail, b.detail);
}

}  // namespace

void Mirror::follow(const Menu& menu) {
  if (menu.revision == shown_.revision) return;
  for (int line = 0; const auto member : lines) {
    if (!same(menu.*member, shown_.*member)) browser::show_line(line, menu.*member);
    ++line;
  }
  for (int index = 0; index < menu.items.size(); ++index) {
    const MenuItem& item = menu.items[index];
    if (index < shown_.items.size() && same(item, shown_.items[index])) continue;
    browser::show_item(index, static_cast<int>(item.kind), item.label, item.value, item.detail,
                       static_cast<int>(item.share * 100));
  }
  if (menu.screen != shown_.screen || menu.items.size() != shown_.items.size() ||
      menu.selected != shown_.selected) {
    browser::show_menu(static_cast<int>(menu.screen), menu.items.size(), menu.selected);
  }
  if (menu.score != shown_.score) browser::show_score(static_cast<double>(menu.score));
  if (menu.lives != shown_.lives) browser::show_lives(menu.lives);
  shown_ = menu;
}

}  // namespace afterglow::web
