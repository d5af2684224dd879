#include "afterglow/render/gl/gl_renderer.hpp"

#include <utility>

#include "afterglow/render/gl/program.hpp"
#include "afterglow/render/gl/textures.hpp"
#include "afterglow/render/gl/trail_pictures.hpp"

namespace afterglow {
namespace {

using gl::Source;
using gl::Texture;
using gl::Unit;

Vec2 vector_of(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }
Vec2 divided(Vec2 a, Vec2 b) { return {a.x / b.x, a.y / b.y}; }

/// The units that some pixels cover.
Rect in_units(PixelRect pixels, Vec2 scale) {
  return {divided(vector_of(pixels.x, pixels.y), scale),
          divided(vector_of(pixels.width, pixels.height), scale)};
}

struct LayerImage {
  Texture picture;
  Texture quads;
  int version = 0;
};

}  // namespace

class GlRenderer::Device {
 public:
  Device(const gl::Functions& functions, const gl::Program& program)
      : gl_(functions), program_(program) {
    gl_.GenVertexArrays(1, &vertex_array_);
    gl_.GenFramebuffers(1, &framebuffer_);
  }

  ~Device() {
    gl_.DeleteFramebuffers(1, &framebuffer_);
    gl_.DeleteVertexArrays(1, &vertex_array_);
    gl_.DeleteProgram(program_.name);
  }

  void draw(const DrawList& list, const Fit& fit, float render_scale) {
    draw_calls = 0;
    if (fit.viewport.empty()) return;
    const PixelRect frame = list.pixel_art() ? coarse_frame(list) : fit.frame(render_scale);
    gl_.UseProgram(program_.name);
    gl_.BindVertexArray(vertex_array_);
    gl_.Enable(gl::blend);
    gl_.BlendFunc(gl::one, gl::one_minus_source_alpha);
    prepare(list, pixel_scale(list, frame.width, frame.height));
    // Every upload and layer comes first, so that a tiling GPU draws the frame in one pass.
    points_.set_array(Unit::items, std::as_bytes(list.points()));
    quads_.set_array(Unit::items, std::as_bytes(list.quads()));
    for (const Command& command : list.commands()) {
      if (command.kind == Command::Kind::layer) {
        paint(list.layers()[command.first], layers_[command.first]);
      }
    }
    if (trails_linked && list.shown_trails() != nullptr) advance(*list.shown_trails(), frame);

    const Rect whole{{}, list.size()};
    const bool stretched = frame != fit.frame(1);
    Texture& small_frame = list.pixel_art() ? coarse_frame_ : small_frame_;
    if (stretched) {
      begin_picture(small_frame, frame, whole, list.background());
      draw_commands(list, list.pixel_art() ? list.coarse_commands() : list.commands());
    }
    gl_.BindFramebuffer(gl::framebuffer, 0);
    PixelRect viewport = fit.viewport;
    viewport.y = fit.surface_height - viewport.y - viewport.height;
    begin(viewport, {{0, whole.size.y}, {whole.size.x, -whole.size.y}}, list.background());
    if (!stretched) return draw_commands(list, list.commands());
    show(small_frame, whole);
    if (list.pixel_art()) draw_commands(list, list.fine_commands());
  }

  int draw_calls = 0;
  int layers_painted = 0;

 private:
  /// All that allocates.
  void prepare(const DrawList& list, Vec2 scale) {
    while (layers_.size() < list.layers().size()) {
      layers_.push_back({{gl_, gl::nearest}, {gl_, gl::nearest}});
    }
    const bool rebaked = list.atlas().version() != atlas_version_;
    if (rebaked) upload(list.atlas());
    if (rebaked || scale != scale_) {
      for (LayerImage& layer : layers_) layer.version = 0;
    }
    scale_ = scale;
    regions_.bind(Unit::regions);
  }

  void upload(const Atlas& atlas) {
    atlas_version_ = atlas.version();
    const Image& image = atlas.image();
    atlas_.set_picture(image.width, image.height, image.pixels.data());
    records_.clear();
    for (const Region& region : atlas.regions()) {
      records_.push_back({region.bounds, in_units({region.x, region.y, region.width, region.height},
                                                  vector_of(image.width, image.height))});
      if (region.crisp) records_.back().texels.size.x *= -1;
    }
    regions_.set_array(Unit::regions, std::as_bytes(std::span{records_}));
  }

  void paint(const LayerContents& contents, LayerImage& layer) {
    const PixelRect area = layer_pixels(contents, scale_);
    if (layer.version == contents.version || area.empty()) return;
    layer.version = contents.version;
    ++layers_painted;
    layer.quads.set_array(Unit::items, std::as_bytes(std::span{contents.quads}));
    begin_picture(layer.picture, area, in_units(area, scale_), {});
    atlas_.bind(Unit::picture);
    submit(Source::quads, 0, static_cast<int>(contents.quads.size()));
  }

  void advance(const Trails& trails, PixelRect frame) {
    if (trails_ == nullptr) trails_ = std::make_unique<gl::TrailPictures>(gl_);
    gl_.BindFramebuffer(gl::framebuffer, framebuffer_);
    draw_calls += trails_->advance(trails, frame, scale_);
    gl_.UseProgram(program_.name);
  }

  void draw_commands(const DrawList& list, std::span<const Command> commands) {
    for (const Command& command : commands) {
      if (command.kind == Command::Kind::layer) {
        const PixelRect area = layer_pixels(list.layers()[command.first], scale_);
        if (area.empty()) continue;
        show(layers_[command.first].picture, in_units(shown_at(area, command, scale_), scale_));
        continue;
      }
      if (trails_linked && command.kind == Command::Kind::trails) {
        show(trails_->latest(), {{}, list.size()});
        continue;
      }
      const bool crowd = command.kind == Command::Kind::crowd;
      if (crowd) set_model(command.model, command.zoom, records_[command.model.sprite.index]);
      atlas_.bind(Unit::picture);
      (crowd ? points_ : quads_).bind(Unit::items);
      submit(crowd ? Source::model_at_points : Source::quads, command.first, command.count);
    }
  }

  /// Clears the target. `units.corner` lands on the viewport's first pixel, as GL counts them.
  void begin(PixelRect viewport, Rect units, Pixel background) {
    gl_.Viewport(viewport.x, viewport.y, viewport.width, viewport.height);
    gl_.ClearColor(background.red / 255.0F, background.green / 255.0F, background.blue / 255.0F,
                   background.alpha / 255.0F);
    gl_.Clear(gl::colour_buffer_bit);
    set(program_.projection, divided({2, 2}, units.size), divided(units.centre() * -2, units.size));
  }

  void begin_picture(Texture& picture, PixelRect size, Rect units, Pixel background) {
    picture.set_picture(size.width, size.height);
    gl_.BindFramebuffer(gl::framebuffer, framebuffer_);
    gl_.FramebufferTexture2D(gl::framebuffer, gl::colour_attachment, gl::texture_2d, picture.name(),
                             0);
    begin({0, 0, size.width, size.height}, units, background);
  }

  void show(const Texture& picture, Rect area) {
    picture.bind(Unit::picture);
    set_model({.across = {1, 0}, .down = {0, 1}, .tint = premultiplied(white)}, 0,
              {area, {{}, {1, 1}}});
    submit(Source::model, 0, 1);
  }

  void set_model(const Quad& model, float zoom, const gl::RegionRecord& region) {
    const Pixel tint = model.tint;
    set(program_.model_place, model.position, {zoom, 0});
    set(program_.model_axes, model.across, model.down);
    set(program_.model_tint, vector_of(tint.red, tint.green) / 255,
        vector_of(tint.blue, tint.alpha) / 255);
    set(program_.model_bounds, region.bounds.corner, region.bounds.size);
    set(program_.model_texels, region.texels.corner, region.texels.size);
  }

  void set(int uniform, Vec2 xy, Vec2 zw) { gl_.Uniform4f(uniform, xy.x, xy.y, zw.x, zw.y); }

  void submit(Source source, int first, int count) {
    if (count == 0) return;
    gl_.Uniform1i(program_.source, std::to_underlying(source));
    gl_.Uniform1i(program_.first, first);
    gl_.DrawArrays(gl::triangles, 0, 6 * count);
    ++draw_calls;
  }

  gl::Functions gl_;
  gl::Program program_;
  unsigned vertex_array_ = 0;
  unsigned framebuffer_ = 0;
  Texture atlas_{gl_, gl::linear};
  Texture small_frame_{gl_, gl::linear};
  Texture coarse_frame_{gl_, gl::nearest};
  Texture regions_{gl_, gl::nearest};
  Texture quads_{gl_, gl::nearest};
  Texture points_{gl_, gl::nearest};
  std::vector<gl::RegionRecord> records_;
  std::vector<LayerImage> layers_;
  std::unique_ptr<gl::TrailPictures> trails_;
  int atlas_version_ = 0;
  Vec2 scale_;
};

bool is_software_gl(std::string_view renderer) {
  for (const char* name : {"llvmpipe", "softpipe", "SwiftShader", "Software Rasterizer",
                           "Software Renderer", "Microsoft Basic Render", "GDI Generic"}) {
    if (renderer.contains(name)) return true;
  }
  return false;
}

Result<GlRenderer> GlRenderer::create(GlLoader loader) {
  const Result<gl::Functions> functions = gl::load_functions(loader);
  if (!functions) return std::unexpected{functions.error()};
  const Result<gl::Program> program = gl::link_program(*functions);
  if (!program) return std::unexpected{program.error()};
  return GlRenderer{std::make_unique<Device>(*functions, *program)};
}

GlRenderer::GlRenderer(std::unique_ptr<Device> device) : device_(std::move(device)) {}
GlRenderer::GlRenderer(GlRenderer&&) noexcept = default;
GlRenderer& GlRenderer::operator=(GlRenderer&&) noexcept = default;
GlRenderer::~GlRenderer() = default;

void GlRenderer::draw(const DrawList& list, const Fit& fit, float render_scale) {
  device_->draw(list, fit, render_scale);
}

int GlRenderer::draw_calls() const { return device_->draw_calls; }
int GlRenderer::layers_painted() const { return device_->layers_painted; }

}  // namespace afterglow
