#pragma once

#include "afterglow/shell/cartridge.hpp"

namespace afterglow::starfighter {

Cartridge cartridge();

}  // namespace afterglow::starfighter
