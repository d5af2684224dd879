#include "games/pinball/cartridge.hpp"

#include "games/pinball/pinball.hpp"
#include "pinball_pack.hpp"

namespace afterglow::pinball {

namespace {

/// Makes the player's table the only one.
Result<> insert_table(Node& content, Node table) {
  if (table.find("flippers") == nullptr && table.find("plunger") == nullptr) {
    return failure("not a pinball table: it has no flippers and no plunger");
  }
  if (const Node* theme = table.find("theme")) content.entry("assets").set("theme", *theme);
  content.entry("rules").set("tables", {}).set("guest", std::move(table));
  return {};
}

}  // namespace

Cartridge cartridge() {
  Cartridge pinball = afterglow::cartridge<Pinball>(packs::pinball());
  pinball.slot = {"--table", insert_table};
  return pinball;
}

}  // namespace afterglow::pinball
