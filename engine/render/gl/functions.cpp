#include "afterglow/render/gl/functions.hpp"

namespace afterglow::gl {

#ifdef __EMSCRIPTEN__

Result<Functions> load_functions(GlLoader /*loader*/) { return {}; }

#else

Result<Functions> load_functions(GlLoader loader) {
  const char* missing = nullptr;
  const auto load = [&]<class Function>(Function& into, const char* name) {
    into = loader != nullptr ? reinterpret_cast<Function>(loader(name)) : nullptr;
    if (into == nullptr) missing = name;
  };
  Functions functions;
#define AFTERGLOW_GL_LOAD(Returns, Name, ...) load(functions.Name, "gl" #Name);
  AFTERGLOW_GL_FUNCTIONS(AFTERGLOW_GL_LOAD)
  const char* (*get_string)(unsigned name) = nullptr;
  load(get_string, "glGetString");
  if (missing != nullptr) {
    return failure("the GL driver lacks ", missing, "; OpenGL 3.3 or ES 3.0 is needed");
  }
  const char* text = get_string(version);
  if (text == nullptr) return failure("no GL context is current");
  functions.embedded = std::string_view{text}.starts_with("OpenGL ES");
  return functions;
}

#endif

}  // namespace afterglow::gl
