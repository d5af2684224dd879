#include "games/fountain/cartridge.hpp"

#include "fountain_pack.hpp"
#include "games/fountain/fountain.hpp"

namespace afterglow::fountain {

Cartridge cartridge() { return afterglow::cartridge<Fountain>(packs::fountain()); }

}  // namespace afterglow::fountain
