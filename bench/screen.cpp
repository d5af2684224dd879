#include "bench/screen.hpp"

#include "afterglow/core/ensure.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten/html5.h>

// clang-format off
EM_JS(void, put_on_canvas, (const void* pixels, int width, int height), {
  const context = Module["canvas"].getContext("2d", {alpha: false, willReadFrequently: true});
  const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, width * height * 4);
  context.putImageData(new ImageData(bytes, width, height), 0, 0);
  context.getImageData(0, 0, 1, 1);
})
// clang-format on
extern "C" void glFlush();
#else
#include <SDL3/SDL.h>
#endif

namespace afterglow::bench {
namespace {

#ifdef __EMSCRIPTEN__

GlLoader open_gl(int /*width*/, int /*height*/) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = attributes.depth = attributes.antialias = false;
  const auto context = emscripten_webgl_create_context("#canvas", &attributes);
  ensure(context != 0, "the browser has WebGL2");
  emscripten_webgl_make_context_current(context);
  return nullptr;
}

void flush_gl() { glFlush(); }
void close_gl() {}
void present(const Image& image) { put_on_canvas(image.pixels.data(), image.width, image.height); }

#else

GlLoader open_gl(int width, int height) {
  SDL_Init(SDL_INIT_VIDEO);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_Window* window = SDL_CreateWindow("Afterglow", width, height, SDL_WINDOW_OPENGL);
  if (SDL_GL_CreateContext(window) == nullptr) abort_with(SDL_GetError());
  return SDL_GL_GetProcAddress;
}

void flush_gl() { SDL_GL_GetProcAddress("glFlush")(); }

void close_gl() {
  SDL_GL_DestroyContext(SDL_GL_GetCurrentContext());
  SDL_Quit();
}

void present(const Image& /*image*/) {}

#endif

}  // namespace

Screen::Screen(const Options& options, int width, int height) : width_(width), height_(height) {
  if (!options.submit) return;
  Result<GlRenderer> made = GlRenderer::create(open_gl(width, height));
  if (!made) abort_with(made.error().message.c_str());
  gl_ = std::make_unique<GlRenderer>(std::move(*made));
}

Screen::~Screen() {
  if (gl_ == nullptr) return;
  gl_.reset();
  close_gl();
}

void Screen::show(const DrawList& list) {
  ensure(list.dropped() == 0, "the whole scene fits in the draw list");
  if (gl_ != nullptr) {
    gl_->draw(list, fit_picture(list.size(), width_, height_));
    return flush_gl();
  }
  image_ = &cpu_.draw(list, width_, height_);
  present(*image_);
}

double Screen::mean_red() const {
  double sum = 0;
  for (const Pixel pixel : image_->pixels) sum += pixel.red;
  return sum / static_cast<double>(image_->pixels.size());
}

}  // namespace afterglow::bench
