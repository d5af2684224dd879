#include "games/starfighter/cartridge.hpp"

#include "games/starfighter/starfighter.hpp"
#include "starfighter_pack.hpp"

namespace afterglow::starfighter {

Cartridge cartridge() { return afterglow::cartridge<StarFighter>(packs::starfighter()); }

}  // namespace afterglow::starfighter
