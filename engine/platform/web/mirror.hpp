#pragma once

#include "afterglow/shell/menu.hpp"

namespace afterglow::web {

/// Tells the script of the parts of the menu that have changed, and of no others.
class Mirror {
 public:
  void follow(const Menu& menu);

 private:
  Menu shown_{.selected = -1, .score = -1, .lives = -1};
};

}  // namespace afterglow::web
