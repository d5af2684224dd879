#include "games/breakout/cartridge.hpp"

#include "breakout_pack.hpp"
#include "games/breakout/breakout.hpp"

namespace afterglow::breakout {
namespace {

Result<> insert_levels(Node& content, Node file) {
  content.entry("rules").set("levels", std::move(file));
  return {};
}

}  // namespace

Cartridge cartridge() {
  Cartridge breakout = afterglow::cartridge<Breakout>(packs::breakout());
  breakout.slot = {.option = "--levels", .insert = insert_levels, .claims = is_level_set};
  return breakout;
}

}  // namespace afterglow::breakout
