#pragma once

#include "afterglow/shell/cartridge.hpp"

namespace afterglow::breakout {

Cartridge cartridge();

}  // namespace afterglow::breakout
