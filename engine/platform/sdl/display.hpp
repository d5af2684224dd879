#pragma once

#include <SDL3/SDL.h>

#include "afterglow/platform/sdl/owned.hpp"
#include "afterglow/platform/sdl/window.hpp"
#include "afterglow/render/cpu/cpu_renderer.hpp"
#include "afterglow/render/gl/gl_renderer.hpp"
#include "afterglow/render/render_scale.hpp"

namespace afterglow::sdl {

/// A window, and the back end that draws in it.
class Display {
 public:
  static Result<std::unique_ptr<Display>> open(const About& about, Backend backend);

  SDL_Window* window() const { return window_.get(); }
  const Fit& fit() const { return fit_; }
  /// The window's size, its monitor or that monitor's scale may have changed.
  void measure();

  /// Shows a frame, and returns when it is time to make the next.
  void present(const DrawList& list);
  /// The frames that follow come from another draw list.
  Result<> change_list();
  /// There has been a gap in the frames that says nothing of their cost.
  void rest() { last_frame_ = 0; }

 private:
  Result<> create_window(const About& about, SDL_WindowFlags flags);
  Result<> start_gl(const About& about, bool accept_software);
  Result<> make_gl_renderer();
  Result<> start_cpu(const About& about);
  void present_by_cpu(CpuRenderer& renderer, const DrawList& list);
  void pace();

  Vec2 units_;
  Art art_ = Art::smooth;
  Owned<SDL_Window, SDL_DestroyWindow> window_;
  Owned<SDL_GLContextState, SDL_GL_DestroyContext> context_;
  std::optional<GlRenderer> gl_;
  std::optional<CpuRenderer> cpu_;
  Owned<SDL_Surface, SDL_DestroySurface> between_;  ///< For a frame that must be stretched.
  Fit fit_;
  RenderScale render_scale_;
  bool vsync_ = false;
  Uint64 period_ = 0;  ///< Times are nanoseconds.
  Uint64 next_frame_ = 0;
  Uint64 last_frame_ = 0;
};

}  // namespace afterglow::sdl
