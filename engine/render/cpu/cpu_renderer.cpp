#include "afterglow/render/cpu/cpu_renderer.hpp"

#include "afterglow/core/ensure.hpp"
#include "afterglow/core/workers.hpp"
#include "afterglow/render/cpu/layer_image.hpp"
#include "afterglow/render/cpu/stamps.hpp"
#include "afterglow/render/cpu/trail_image.hpp"
#include "afterglow/render/pixels.hpp"

namespace afterglow {
namespace {

using namespace raster;

/// Tall bands cut fewer sprites in two, but a band must fit in a core's cache.
int rows_for(int width) { return width <= 1200 ? most_band_rows : most_band_rows / 2; }

PixelBuffer resized(Image& image, PixelRect size) {
  image.width = std::clamp(size.width, 0, largest_frame_side);
  image.height = std::clamp(size.height, 0, largest_frame_side);
  image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
  return {image.pixels.data(), image.width, image.height, image.width * 4};
}

}  // namespace

class CpuRenderer::Frame {
 public:
  explicit Frame(int threads) : workers_(threads) {}

  void draw(const DrawList& list, const PixelBuffer& target) {
    if (!list.pixel_art()) {
      prepare(list, target);
      return draw(list, list.commands(), target, nullptr);
    }
    const PixelBuffer coarse = resized(coarse_, coarse_frame(list));
    prepare(list, coarse);
    draw(list, list.coarse_commands(), coarse, nullptr);
    draw(list, list.fine_commands(), target, &coarse_);
  }

  Image image;
  int layers_painted = 0;

 private:
  /// Over `below`, or else over the background.
  void draw(const DrawList& list, std::span<const Command> commands, const PixelBuffer& target,
            const Image* below) {
    scale_ = pixel_scale(list, target.width, target.height);
    grow(bands_, workers_.threads() * most_band_rows * stride_for(target.width));
    for (const Command& command : commands) {
      if (command.kind == Command::Kind::layer) {
        paint(list.layers()[command.first], layers_[command.first]);
      }
    }
    measure(list.quads(), {scale_}, target.height);
    std::size_t next = 0;
    for (const Command& command : commands) {
      if (command.kind != Command::Kind::crowd) continue;
      measure(command, list.points(), target.height);
      if (next < stamps_.size() && stamps_[next].prepare(model_of(command))) ++next;
    }
    // What a picture looks like must not depend on the frames before it.
    for (; next < stamps_.size(); ++next) stamps_[next].forget();

    const int stride = stride_for(target.width);
    const int band_rows = rows_for(target.width);
    if (trails_linked && list.shown_trails() != nullptr) {
      trails_.prepare(*list.shown_trails(),
                      {target.width, target.height, stride, band_rows, scale_}, workers_);
    }
    workers_.run(pieces(target.height, band_rows), [&](int index, int thread) {
      const int top = index * band_rows;
      const Band band{bands_.data() + thread * band_rows * stride, stride, target.width, top,
                      std::min(top + band_rows, target.height)};
      if (below != nullptr) {
        enlarge(band, *below, target.height);
      } else {
        fill(band, list.background());
      }
      for (const Command& command : commands) draw(list, command, band);
      copy_out(band, static_cast<std::uint8_t*>(target.pixels) + top * target.pitch, target.pitch,
               target.order == PixelOrder::bgra);
    });
  }

  /// All that allocates, but for the bands.
  void prepare(const DrawList& list, const PixelBuffer& target) {
    const Atlas& atlas = list.atlas();
    const Vec2 scale = pixel_scale(list, target.width, target.height);
    const bool rebaked = atlas.version() != atlas_version_;
    if (rebaked) {
      for (Stamps& stamps : stamps_) stamps.forget();
      textures_.clear();
      textures_.resize(atlas.regions().size());
      workers_.run(textures_.size(), [&](int index, int) {
        textures_[index] = make_texture(atlas.image(), atlas.regions()[index]);
      });
    }
    std::size_t most_quads = list.limits().quads;
    grow(layers_, list.layers().size());
    for (std::size_t index = 0; index < list.layers().size(); ++index) {
      LayerImage& layer = layers_[index];
      if (rebaked || scale != layer_scale_) layer.version = 0;
      layer.set_area(layer_pixels(list.layers()[index], scale));
      most_quads = std::max(most_quads, list.layers()[index].quads.capacity());
    }
    atlas_version_ = atlas.version();
    layer_scale_ = scale;
    first_point_ = static_cast<int>(most_quads);
    grow(extents_.tops, most_quads + list.limits().crowd_points + Extents::group);
    grow(extents_.bottoms, extents_.tops.size());
  }

  void set_extent(int index, float y, Interval reach, int height) {
    extents_.tops[index] = first_pixel(y + reach.low, 0, height);
    extents_.bottoms[index] = first_pixel(y + reach.high, 0, height);
  }

  void measure(std::span<const Quad> quads, Projection projection, int height) {
    for (int index = 0; index < std::ssize(quads); ++index) {
      const Quad& quad = quads[index];
      set_extent(index, projection(quad.position).y,
                 height_of(quad, textures_[quad.sprite.index], scale_), height);
    }
  }

  void measure(const Command crowd, std::span<const Vec2> points, int height) {
    Interval reach = height_of(crowd.model, textures_[crowd.model.sprite.index], scale_);
    reach = {reach.low - 1.0F / Stamps::phases, reach.high + 1.0F / Stamps::phases};
    const Projection projection = projection_of(crowd);
    for (int index = crowd.first; index < crowd.first + crowd.count; ++index) {
      set_extent(first_point_ + index, projection(points[index]).y, reach, height);
    }
  }

  Shape model_of(const Command& crowd) const {
    return shape_of(crowd.model, textures_[crowd.model.sprite.index], scale_);
  }

  Projection projection_of(const Command& crowd) const {
    return {scale_ * crowd.zoom, Projection{scale_}(crowd.model.position)};
  }

  void paint(const LayerContents& contents, LayerImage& layer) {
    if (layer.version == contents.version) return;
    layer.version = contents.version;
    ++layers_painted;
    const PixelRect area = layer.area();
    const Projection projection{scale_,
                                -Vec2{static_cast<float>(area.x), static_cast<float>(area.y)}};
    const int band_rows = rows_for(area.width);
    measure(contents.quads, projection, area.height);
    workers_.run(pieces(area.height, band_rows), [&](int index, int) {
      const Band band = layer.band(index * band_rows, band_rows);
      fill(band, {});
      draw_quads(band, {textures_, projection, extents_}, contents.quads);
      layer.survey(band);
    });
  }

  void draw(const DrawList& list, const Command& command, const Band& band) {
    switch (command.kind) {
      case Command::Kind::quads:
        return draw_quads(band, {textures_, {scale_}, extents_, command.first},
                          list.quads().subspan(command.first, command.count));
      case Command::Kind::crowd: {
        const Shape model = model_of(command);
        if (model.sampling == Sampling::none) return;
        const Batch batch{textures_, projection_of(command), extents_,
                          first_point_ + command.first};
        const std::span points = list.points().subspan(command.first, command.count);
        const auto stamps = std::ranges::find(stamps_, model, &Stamps::shape);
        if (stamps != stamps_.end()) return stamp_crowd(band, batch, *stamps, points);
        return draw_crowd(band, batch, model, points);
      }
      case Command::Kind::layer: {
        const LayerImage& layer = layers_[command.first];
        return layer.show(band, shown_at(layer.area(), command, scale_));
      }
      case Command::Kind::trails:
        if (trails_linked) trails_.show(band);
    }
  }

  Workers workers_;
  int atlas_version_ = 0;
  Vec2 scale_;
  Vec2 layer_scale_;
  Image coarse_;  ///< Pixel art, before it is enlarged.
  std::vector<Texture> textures_;
  std::vector<LayerImage> layers_;
  TrailImage trails_;
  std::array<Stamps, 4> stamps_;  ///< For a frame's first crowds.
  Extents extents_;               ///< The quads, and then the points of crowds.
  int first_point_ = 0;
  std::vector<std::uint32_t> bands_;  ///< One for each thread.
};

CpuRenderer::CpuRenderer(int threads) : frame_(std::make_unique<Frame>(threads)) {}
CpuRenderer::CpuRenderer(CpuRenderer&&) noexcept = default;
CpuRenderer& CpuRenderer::operator=(CpuRenderer&&) noexcept = default;
CpuRenderer::~CpuRenderer() = default;

const Image& CpuRenderer::draw(const DrawList& list, int width, int height) {
  draw(list, resized(frame_->image, {0, 0, width, height}));
  return frame_->image;
}

void CpuRenderer::draw(const DrawList& list, const PixelBuffer& target) {
  ensure(std::max(target.width, target.height) <= largest_frame_side,
         "a frame is at most 16,384 pixels a side");
  if (target.width > 0 && target.height > 0) frame_->draw(list, target);
}

int CpuRenderer::layers_painted() const { return frame_->layers_painted; }

}  // namespace afterglow
