#include "games/sandbox/cartridge.hpp"

#include "sandbox_pack.hpp"
#include "games/sandbox/sandbox.hpp"

namespace afterglow::sandbox {

Cartridge cartridge() { return afterglow::cartridge<Sandbox>(packs::sandbox()); }

}  // namespace afterglow::sandbox
