// The shader program for quads. It has no vertex attributes: it reads the draw list's own arrays
// from textures, so nothing is converted or expanded on the processor.
#pragma once

#include "afterglow/render/gl/functions.hpp"

namespace afterglow::gl {

/// A `Region` as the shader reads it.
struct RegionRecord {
  Rect bounds;
  Rect texels;  ///< As shares of the picture's size. A negative width marks a crisp one.
};

/// Where each quad of a draw call comes from.
enum class Source : std::uint8_t { quads, model_at_points, model };

struct Program {
  unsigned name = 0;
  // The locations of the uniforms.
  int projection = 0, source = 0, first = 0;
  int model_place = 0, model_axes = 0, model_tint = 0, model_bounds = 0, model_texels = 0;
};

/// Compiles a pair of shaders, puts them in use, and points their samplers at their `Unit`.
Result<unsigned> link(const Functions& gl, const char* vertex, const char* fragment);
Result<Program> link_program(const Functions& gl);

}  // namespace afterglow::gl
