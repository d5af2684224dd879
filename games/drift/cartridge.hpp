#pragma once

#include "afterglow/shell/cartridge.hpp"

namespace afterglow::drift {

Cartridge cartridge();

}  // namespace afterglow::drift
