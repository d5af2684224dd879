#pragma once

#include "afterglow/draw/draw_list.hpp"

namespace afterglow {

/// The rules of commands.hpp, followed pixel by pixel in double precision. It shares no code with
/// either back end.
Image draw_reference(const DrawList& list, int width, int height);

}  // namespace afterglow
