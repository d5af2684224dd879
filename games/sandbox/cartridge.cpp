#include "games/sandbox/cartridge.hpp"

#include "games/sandbox/sandbox.hpp"
#include "sandbox_pack.hpp"

namespace afterglow::sandbox {

Cartridge cartridge() { return afterglow::cartridge<Sandbox>(packs::sandbox()); }

}  // namespace afterglow::sandbox
