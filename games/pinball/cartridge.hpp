#pragma once

#include "afterglow/shell/cartridge.hpp"

namespace afterglow::pinball {

Cartridge cartridge();

}  // namespace afterglow::pinball
