#include "games/drift/cartridge.hpp"

#include "drift_pack.hpp"
#include "games/drift/drift.hpp"

namespace afterglow::drift {

Cartridge cartridge() { return afterglow::cartridge<Drift>(packs::drift()); }

}  // namespace afterglow::drift
