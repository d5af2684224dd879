#include "tests/drift/arena.hpp"

#include "games/drift/cartridge.hpp"
#include "games/drift/drift.hpp"

namespace afterglow::drift {

const Rules& shipped_rules() {
  static const auto simulator = cartridge().load_rules(cartridge().content()["rules"]).value();
  return dynamic_cast<const SimulatorOf<Drift>&>(*simulator).rules();
}

}  // namespace afterglow::drift
