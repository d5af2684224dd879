#include "games/drift/cartridge.hpp"

#include "drift_pack.hpp"
#include "games/drift/drift.hpp"

namespace afterglow::drift {

namespace {

/// Makes the campaign one fight, against the enemy `guest` firing the player's pattern.
Result<> insert_pattern(Node& content, Node pattern) {
  if (pattern.find("bulletml") == nullptr) return failure("not a BulletML pattern");
  Node& rules = content.entry("rules");
  rules.entry("patterns").set("guest", std::move(pattern));
  rules.entry("enemies").entry("guest").entry("gun").set("pattern", Node::of_text("guest"));
  Node sector;
  sector.set("name", Node::of_text("Practice"));
  sector.set("boss_name", Node::of_text("Pattern"));
  sector.set("boss", Node::of_list(std::vector(boss_phases, Node::of_text("guest"))));
  sector.set("rank", Node::of_number(0.3));
  rules.set("sectors", Node::of_list({sector}));
  return {};
}

}  // namespace

Cartridge cartridge() {
  Cartridge drift = afterglow::cartridge<Drift>(packs::drift());
  drift.slot = {"--pattern", insert_pattern};
  return drift;
}

}  // namespace afterglow::drift
