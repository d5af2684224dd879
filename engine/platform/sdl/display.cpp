#include "afterglow/platform/sdl/display.hpp"

namespace afterglow::sdl {
namespace {

constexpr float share_of_desktop = 0.85F;
constexpr float usual_refresh_rate = 60;
constexpr unsigned gl_renderer_name = 0x1f01;

std::string_view renderer_name() {
  const auto get_string =
      reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
  const char* name = get_string != nullptr ? get_string(gl_renderer_name) : nullptr;
  return name != nullptr ? name : "";
}

bool is_bgra(SDL_PixelFormat format) {
  return format == SDL_PIXELFORMAT_BGRX32 || format == SDL_PIXELFORMAT_BGRA32;
}

PixelBuffer part_of(SDL_Surface& surface, PixelRect area) {
  auto* corner = static_cast<std::uint8_t*>(surface.pixels) + area.y * surface.pitch + area.x * 4;
  return {corner, area.width, area.height, surface.pitch, PixelOrder::bgra};
}

}  // namespace

Result<std::unique_ptr<Display>> Display::open(const About& about, Backend backend) {
  auto display = std::make_unique<Display>();
  display->units_ = about.size;
  display->art_ = about.art;
  Result<> started;
  if (backend != Backend::cpu) started = display->start_gl(about, backend == Backend::gl);
  if (!started && backend == Backend::best) {
    SDL_Log("Drawing on the CPU: %s.", started.error().message.c_str());
  }
  if (!display->gl_ && backend != Backend::gl) started = display->start_cpu(about);
  if (!started) return std::unexpected{started.error()};
  SDL_ShowWindow(display->window());
  display->measure();
  return display;
}

Result<> Display::create_window(const About& about, SDL_WindowFlags flags) {
  SDL_Rect desktop{0, 0, 1280, 720};
  SDL_GetDisplayUsableBounds(SDL_GetPrimaryDisplay(), &desktop);
  const PixelRect size = fit_picture(about.size, static_cast<int>(desktop.w * share_of_desktop),
                                     static_cast<int>(desktop.h * share_of_desktop), about.art)
                             .viewport;
  context_.reset();
  window_.reset(SDL_CreateWindow(
      std::string{about.title}.c_str(), size.width, size.height,
      flags | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY | SDL_WINDOW_HIDDEN));
  if (!window_) return failure("no window would open (", SDL_GetError(), ")");
  return {};
}

Result<> Display::start_gl(const About& about, bool accept_software) {
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  for (const int profile : {SDL_GL_CONTEXT_PROFILE_CORE, SDL_GL_CONTEXT_PROFILE_ES}) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, profile == SDL_GL_CONTEXT_PROFILE_ES ? 0 : 3);
    if (create_window(about, SDL_WINDOW_OPENGL)) context_.reset(SDL_GL_CreateContext(window()));
    if (context_) break;
  }
  if (!context_)
    return failure("there is no driver for OpenGL 3.3 or ES 3.0 (", SDL_GetError(), ")");
  if (!accept_software && is_software_gl(renderer_name())) {
    return failure("OpenGL here is software, ", renderer_name());
  }
  vsync_ = SDL_GL_SetSwapInterval(1);
  return make_gl_renderer();
}

Result<> Display::make_gl_renderer() {
  gl_.reset();
  return GlRenderer::create(SDL_GL_GetProcAddress).transform([this](GlRenderer renderer) {
    gl_ = std::move(renderer);
  });
}

Result<> Display::change_list() {
  if (cpu_) cpu_.emplace();
  return gl_ ? make_gl_renderer() : Result<>{};
}

Result<> Display::start_cpu(const About& about) {
  SDL_GL_ResetAttributes();
  // These take pixels as they are. SDL would rather pass them through GL, even a software one.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if (driver == "x11" || driver == "offscreen") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  if (Result<> created = create_window(about, 0); !created) return created;
  if (SDL_GetWindowSurface(window()) == nullptr)
    return failure("the window cannot be drawn in (", SDL_GetError(), ")");
  cpu_.emplace();
  return {};
}

void Display::measure() {
  int width = 0;
  int height = 0;
  SDL_GetWindowSizeInPixels(window(), &width, &height);
  fit_ = fit_picture(units_, width, height, art_);
  render_scale_ = RenderScale{std::max(1.0F, SDL_GetWindowDisplayScale(window()))};
  const SDL_DisplayMode* mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(window()));
  const float rate =
      mode != nullptr && mode->refresh_rate > 0 ? mode->refresh_rate : usual_refresh_rate;
  period_ = static_cast<Uint64>(SDL_NS_PER_SECOND / static_cast<double>(rate));
  if (cpu_)
    vsync_ = SDL_GetWindowSurface(window()) != nullptr && SDL_SetWindowSurfaceVSync(window(), 1);
}

void Display::present(const DrawList& list) {
  if (gl_) {
    gl_->draw(list, fit_, render_scale_.scale());
    SDL_GL_SwapWindow(window());
  } else if (cpu_) {
    present_by_cpu(*cpu_, list);
  }
  pace();
}

void Display::present_by_cpu(CpuRenderer& renderer, const DrawList& list) {
  SDL_Surface* surface = SDL_GetWindowSurface(window());
  if (surface == nullptr) return;
  // The surface can change size before the event that says so has been read.
  const Fit fit = fit_picture(units_, surface->w, surface->h, art_);
  if (fit.viewport.empty()) return;
  const auto [x, y, width, height] = fit.viewport;
  const std::array bars{SDL_Rect{0, 0, surface->w, y},
                        SDL_Rect{0, y + height, surface->w, surface->h}, SDL_Rect{0, y, x, height},
                        SDL_Rect{x + width, y, surface->w, height}};
  const Pixel colour = list.background();
  SDL_FillSurfaceRects(surface, bars.data(), bars.size(),
                       SDL_MapSurfaceRGB(surface, colour.red, colour.green, colour.blue));

  const PixelRect frame = fit.frame(render_scale_.scale());
  if (frame.width == width && frame.height == height && is_bgra(surface->format)) {
    renderer.draw(list, part_of(*surface, fit.viewport));
  } else {
    if (!between_ || between_->w != frame.width || between_->h != frame.height) {
      between_.reset(SDL_CreateSurface(frame.width, frame.height, SDL_PIXELFORMAT_BGRX32));
      if (!between_) return;
    }
    renderer.draw(list, part_of(*between_, frame));
    const SDL_Rect into{x, y, width, height};
    SDL_BlitSurfaceScaled(between_.get(), nullptr, surface, &into, SDL_SCALEMODE_LINEAR);
  }
  SDL_UpdateWindowSurface(window());
}

void Display::pace() {
  // Vsync can be promised and not kept, as for a covered window, so there is a limit even then.
  const Uint64 before = SDL_GetTicksNS();
  next_frame_ = std::max(next_frame_ + (vsync_ ? period_ / 2 : period_), before);
  SDL_DelayNS(next_frame_ - before);

  const Uint64 now = SDL_GetTicksNS();
  if (last_frame_ != 0)
    render_scale_.advance(static_cast<double>(now - last_frame_) / SDL_NS_PER_SECOND);
  last_frame_ = now;
}

}  // namespace afterglow::sdl
