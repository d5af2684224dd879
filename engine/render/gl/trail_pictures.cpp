#include "afterglow/render/gl/trail_pictures.hpp"

#include <utility>

#include "afterglow/render/gl/program.hpp"

namespace afterglow::gl {
namespace {

static_assert(Dot::place_steps == 32 && Dot::margin == 32 && Dot::radius_steps == 8 &&
                  Dot::least_radius == 1.25F && Texture::row_cells == 2048,
              "the vertex shader knows these");

// `projection` is the pixels to a unit, and the picture's size. While `fade.w` is 1, the one quad
// covers the picture and fades the last into it.
constexpr const char* vertex_source = R"(
uniform highp usampler2D items;
uniform vec4 projection, fade;
out vec2 offset;
flat out vec3 light;

void main() {
  int index = gl_VertexID / 6;
  uvec2 item = texelFetch(items, ivec2(index & 2047, index >> 11), 0).xy;
  vec2 centre = (vec2(item.x & 65535u, item.x >> 16) / 32.0 - 32.0) * projection.xy;
  float exact = float(item.y >> 24) / 8.0 * projection.x, radius = max(exact, 1.25);
  light = vec3((uvec3(item.y) >> uvec3(0, 8, 16)) & 255u) / 255.0 * exact * exact / (radius * radius);
  offset = vec2((ivec2(50, 44) >> gl_VertexID % 6) & 1) * 2.0 - 1.0;
  gl_Position = vec4(fade.w > 0.0 ? offset : (centre + offset * radius) / projection.zw * 2.0 - 1.0, 0, 1);
})";

constexpr const char* fragment_source = R"(
uniform highp sampler2D picture;
uniform vec4 fade;
in vec2 offset;
flat in vec3 light;
out vec4 colour;

void main() {
  float root = max(0.0, 1.0 - dot(offset, offset));
  colour = vec4(light * root * root, 0);
  if (fade.w > 0.0) {
    vec3 level = round(texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb * 255.0);
    colour.rgb = max(floor(level * fade.x + fade.y - fade.z), 0.0) / 255.0;
  }
})";

}  // namespace

// Linking fails only in a lost context, where nothing is drawn in any case.
TrailPictures::TrailPictures(const Functions& gl)
    : gl_(gl),
      program_(link(gl, vertex_source, fragment_source).value_or(0)),
      projection_uniform_(program_ == 0 ? -1 : gl.GetUniformLocation(program_, "projection")),
      fade_uniform_(program_ == 0 ? -1 : gl.GetUniformLocation(program_, "fade")),
      pictures_{{{gl, nearest}, {gl, nearest}}},
      dots_(gl, nearest) {}

TrailPictures::~TrailPictures() { gl_.DeleteProgram(program_); }

int TrailPictures::advance(const Trails& trails, PixelRect size, Vec2 scale) {
  const bool resized = size != size_;
  if (program_ == 0 || (!resized && trails.frame() == frame_)) return 0;
  size_ = size;
  frame_ = trails.frame();
  for (Texture& picture : pictures_) picture.set_picture(size.width, size.height);
  dots_.set_array(Unit::items, std::as_bytes(trails.dots()));
  latest().bind(Unit::picture);
  latest_ = 1 - latest_;
  gl_.FramebufferTexture2D(framebuffer, colour_attachment, texture_2d, latest().name(), 0);
  gl_.Viewport(0, 0, size.width, size.height);
  gl_.ClearColor(0, 0, 0, 0);
  gl_.Clear(colour_buffer_bit);

  const Fade fade = resized ? Fade{} : trails.fade();
  gl_.UseProgram(program_);
  gl_.Uniform4f(projection_uniform_, scale.x, scale.y, size.width, size.height);
  gl_.Uniform4f(fade_uniform_, fade.keep, fade.dither, fade.drain, 1);
  gl_.DrawArrays(triangles, 0, 6);
  gl_.Uniform4f(fade_uniform_, 0, 0, 0, 0);
  gl_.DrawArrays(triangles, 0, 6 * static_cast<int>(trails.dots().size()));
  return 2;
}

}  // namespace afterglow::gl
