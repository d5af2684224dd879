#include "afterglow/render/gl/program.hpp"

#include <array>
#include <cstddef>
#include <utility>

#include "afterglow/render/gl/textures.hpp"

namespace afterglow::gl {
namespace {

static_assert(sizeof(Quad) == 32 && offsetof(Quad, tint) == 24 && offsetof(Quad, sprite) == 28 &&
                  sizeof(RegionRecord) == 32 && Texture::row_cells == 2048,
              "the vertex shader knows these layouts");

constexpr const char* vertex_source = R"(
uniform highp usampler2D items, regions;
uniform int source, first;
uniform vec4 projection, model_place, model_axes, model_tint, model_bounds, model_texels;
out vec2 texel;
out vec4 tint;
flat out int crisp;

uvec2 cell(highp usampler2D array, int at) {
  return texelFetch(array, ivec2(at & 2047, at >> 11), 0).xy;
}

vec4 two_cells(highp usampler2D array, int at) {
  return uintBitsToFloat(uvec4(cell(array, at), cell(array, at + 1)));
}

void main() {
  int index = first + gl_VertexID / 6;
  vec2 position = model_place.xy;
  vec4 axes = model_axes, bounds = model_bounds, texels = model_texels;
  tint = model_tint;
  if (source == 0) {
    position = uintBitsToFloat(cell(items, index * 4));
    axes = two_cells(items, index * 4 + 1);
    uvec2 look = cell(items, index * 4 + 3);
    tint = vec4((uvec4(look.x) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
    bounds = two_cells(regions, int(look.y) * 4);
    texels = two_cells(regions, int(look.y) * 4 + 2);
  } else if (source == 1) {
    position += uintBitsToFloat(cell(items, index)) * model_place.z;
  }
  // The bits of 50 and 44 are the corners of two triangles.
  vec2 corner = vec2((ivec2(50, 44) >> gl_VertexID % 6) & 1);
  vec2 local = bounds.xy + bounds.zw * corner;
  texel = texels.xy + abs(texels.zw) * corner;
  crisp = int(texels.z < 0.0);
  bool finite = dot(abs(axes), vec4(1)) + dot(abs(position), vec2(1)) < 1e9;
  position += axes.xy * local.x + axes.zw * local.y;
  gl_Position = finite ? vec4(position * projection.xy + projection.zw, 0, 1) : vec4(2, 2, 2, 1);
})";

constexpr const char* fragment_source = R"(
uniform highp sampler2D picture;
in vec2 texel;
in vec4 tint;
flat in int crisp;
out vec4 colour;

void main() {
  vec2 at = texel;
  if (crisp != 0) {
    vec2 size = vec2(textureSize(picture, 0));
    at = (floor(at * size) + 0.5) / size;
  }
  colour = textureLod(picture, at, 0.0) * tint;
})";

void attach(const Functions& gl, unsigned program, unsigned type, const char* body) {
  const std::string source =
      concat("#version ", gl.embedded ? "300 es" : "330 core", "\nprecision highp float;", body);
  const char* text = source.c_str();
  const unsigned shader = gl.CreateShader(type);
  gl.ShaderSource(shader, 1, &text, nullptr);
  gl.CompileShader(shader);
  gl.AttachShader(program, shader);
  gl.DeleteShader(shader);
}

}  // namespace

Result<unsigned> link(const Functions& gl, const char* vertex, const char* fragment) {
  const unsigned name = gl.CreateProgram();
  attach(gl, name, vertex_shader, vertex);
  attach(gl, name, fragment_shader, fragment);
  gl.LinkProgram(name);
  int linked = 0;
  gl.GetProgramiv(name, link_status, &linked);
  if (linked == 0) {
    std::array<char, 512> log{};
    gl.GetProgramInfoLog(name, log.size(), nullptr, log.data());
    gl.DeleteProgram(name);
    return failure("the GL driver refused the shaders; OpenGL 3.3, ES 3.0 or WebGL2 is needed: ",
                   std::string_view{log.data()});
  }

  const auto uniform = [&](const char* called) { return gl.GetUniformLocation(name, called); };
  gl.UseProgram(name);
  gl.Uniform1i(uniform("picture"), std::to_underlying(Unit::picture));
  gl.Uniform1i(uniform("items"), std::to_underlying(Unit::items));
  gl.Uniform1i(uniform("regions"), std::to_underlying(Unit::regions));
  return name;
}

Result<Program> link_program(const Functions& gl) {
  const Result<unsigned> name = link(gl, vertex_source, fragment_source);
  if (!name) return std::unexpected{name.error()};
  const auto uniform = [&](const char* called) { return gl.GetUniformLocation(*name, called); };
  return Program{.name = *name,
                 .projection = uniform("projection"),
                 .source = uniform("source"),
                 .first = uniform("first"),
                 .model_place = uniform("model_place"),
                 .model_axes = uniform("model_axes"),
                 .model_tint = uniform("model_tint"),
                 .model_bounds = uniform("model_bounds"),
                 .model_texels = uniform("model_texels")};
}

}  // namespace afterglow::gl
