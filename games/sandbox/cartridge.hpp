#pragma once

#include "afterglow/shell/cartridge.hpp"

namespace afterglow::sandbox {

Cartridge cartridge();

}  // namespace afterglow::sandbox
