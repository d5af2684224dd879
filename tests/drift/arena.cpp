#include "tests/drift/arena.hpp"

#include "games/drift/cartridge.hpp"
#include "games/drift/drift.hpp"
#include "tests/games/show.hpp"

namespace afterglow::drift {

const Rules& shipped_rules() {
  static const auto simulator = cartridge().load_rules(cartridge().content()["rules"]).value();
  return rules_of<Drift>(*simulator);
}

}  // namespace afterglow::drift
