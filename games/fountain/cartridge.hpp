#pragma once

#include "afterglow/shell/cartridge.hpp"

namespace afterglow::fountain {

Cartridge cartridge();

}  // namespace afterglow::fountain
