// All of GL that the back end uses: what OpenGL 3.3 core, ES 3.0 and WebGL2 have in common.
#pragma once

#include "afterglow/render/gl/gl_renderer.hpp"

// clang-format off
#define AFTERGLOW_GL_FUNCTIONS(F) \
  F(void, ActiveTexture, unsigned unit) \
  F(void, AttachShader, unsigned program, unsigned shader) \
  F(void, BindFramebuffer, unsigned target, unsigned framebuffer) \
  F(void, BindTexture, unsigned target, unsigned texture) \
  F(void, BindVertexArray, unsigned array) \
  F(void, BlendFunc, unsigned source, unsigned destination) \
  F(void, Clear, unsigned mask) \
  F(void, ClearColor, float red, float green, float blue, float alpha) \
  F(void, CompileShader, unsigned shader) \
  F(unsigned, CreateProgram, void) \
  F(unsigned, CreateShader, unsigned type) \
  F(void, DeleteFramebuffers, int count, const unsigned* names) \
  F(void, DeleteProgram, unsigned program) \
  F(void, DeleteShader, unsigned shader) \
  F(void, DeleteTextures, int count, const unsigned* names) \
  F(void, DeleteVertexArrays, int count, const unsigned* names) \
  F(void, DrawArrays, unsigned mode, int first, int count) \
  F(void, Enable, unsigned capability) \
  F(void, FramebufferTexture2D, unsigned target, unsigned attachment, unsigned kind, \
    unsigned texture, int level) \
  F(void, GenFramebuffers, int count, unsigned* names) \
  F(void, GenTextures, int count, unsigned* names) \
  F(void, GenVertexArrays, int count, unsigned* names) \
  F(void, GetProgramInfoLog, unsigned program, int room, int* length, char* log) \
  F(void, GetProgramiv, unsigned program, unsigned name, int* value) \
  F(int, GetUniformLocation, unsigned program, const char* name) \
  F(void, LinkProgram, unsigned program) \
  F(void, ShaderSource, unsigned shader, int count, const char* const* texts, const int* lengths) \
  F(void, TexImage2D, unsigned target, int level, int internal_format, int width, int height, \
    int border, unsigned format, unsigned type, const void* pixels) \
  F(void, TexParameteri, unsigned target, unsigned name, int value) \
  F(void, TexSubImage2D, unsigned target, int level, int x, int y, int width, int height, \
    unsigned format, unsigned type, const void* pixels) \
  F(void, Uniform1i, int location, int value) \
  F(void, Uniform4f, int location, float x, float y, float z, float w) \
  F(void, UseProgram, unsigned program) \
  F(void, Viewport, int x, int y, int width, int height)
// clang-format on

#ifdef __EMSCRIPTEN__
#define AFTERGLOW_GL_IMPORT(Returns, Name, ...) extern "C" Returns gl##Name(__VA_ARGS__);
AFTERGLOW_GL_FUNCTIONS(AFTERGLOW_GL_IMPORT)
#define AFTERGLOW_GL_MEMBER(Returns, Name, ...) static constexpr auto Name = gl##Name;
#else
#define AFTERGLOW_GL_MEMBER(Returns, Name, ...) Returns (*Name)(__VA_ARGS__) = nullptr;
#endif

namespace afterglow::gl {

struct Functions {
  AFTERGLOW_GL_FUNCTIONS(AFTERGLOW_GL_MEMBER)
  bool embedded = true;  ///< The context is ES or WebGL.
};

Result<Functions> load_functions(GlLoader loader);

enum : unsigned {
  one = 1,
  triangles = 0x0004,
  one_minus_source_alpha = 0x0303,
  blend = 0x0BE2,
  texture_2d = 0x0DE1,
  unsigned_byte = 0x1401,
  unsigned_int = 0x1405,
  rgba = 0x1908,
  version = 0x1F02,
  nearest = 0x2600,
  linear = 0x2601,
  magnify_filter = 0x2800,
  minify_filter = 0x2801,
  wrap_across = 0x2802,
  wrap_down = 0x2803,
  colour_buffer_bit = 0x4000,
  rgba8 = 0x8058,
  clamp_to_edge = 0x812F,
  rg_integer = 0x8228,
  rg32ui = 0x823C,
  first_texture_unit = 0x84C0,
  fragment_shader = 0x8B30,
  vertex_shader = 0x8B31,
  link_status = 0x8B82,
  colour_attachment = 0x8CE0,
  framebuffer = 0x8D40,
};

}  // namespace afterglow::gl
