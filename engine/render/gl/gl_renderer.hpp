// The back end for OpenGL 3.3 core, OpenGL ES 3.0 and WebGL2.
#pragma once

#include <memory>
#include <string_view>

#include "afterglow/core/result.hpp"
#include "afterglow/render/fit.hpp"

namespace afterglow {

using GlFunction = void (*)();
/// Finds a GL function by its name, as `SDL_GL_GetProcAddress` does.
using GlLoader = GlFunction (*)(const char* name);

/// Whether `GL_RENDERER`, or WebGL's `UNMASKED_RENDERER_WEBGL`, names a rasteriser that runs on
/// the processor. `CpuRenderer` is several times faster than those.
bool is_software_gl(std::string_view renderer);

/// Serves one draw list, in the context that was current when it was made. It holds nothing that
/// the list does not: after a lost context, destroy it and then make another.
class GlRenderer {
 public:
  /// As wasm, the functions are imports and there is no loader.
  static Result<GlRenderer> create(GlLoader loader = nullptr);
  GlRenderer(GlRenderer&&) noexcept;
  GlRenderer& operator=(GlRenderer&&) noexcept;
  ~GlRenderer();

  /// Draws into the default framebuffer, with the background's colour in the bars. Below a
  /// `render_scale` of 1 it draws a smaller picture and stretches that.
  void draw(const DrawList& list, const Fit& fit, float render_scale = 1);

  /// In the last frame.
  int draw_calls() const;
  /// How many times a cached layer has been drawn anew.
  int layers_painted() const;

 private:
  class Device;
  explicit GlRenderer(std::unique_ptr<Device> device);

  std::unique_ptr<Device> device_;
};

}  // namespace afterglow
