#include "afterglow/draw/draw_list.hpp"

#include "afterglow/core/ensure.hpp"
#include "afterglow/draw/trails.hpp"

namespace afterglow {
namespace {

constexpr std::size_t most_commands = 256;
/// Fewer than this join the quads around them, which saves a draw call.
constexpr std::size_t smallest_crowd = 1024;

bool full(const auto& vector) { return vector.size() == vector.capacity(); }

Vec2 floored(Vec2 point) { return {std::floor(point.x), std::floor(point.y)}; }

}  // namespace

#ifdef __EMSCRIPTEN__
// trails.cpp overrides it, if the module has any use for that file.
[[gnu::weak]] const bool trails_linked = false;
#endif

DrawList::DrawList(const Atlas& atlas, Vec2 size, DrawLimits limits)
    : atlas_(atlas), size_(size), limits_(limits) {
  commands_.reserve(most_commands);
  quads_.reserve(limits.quads);
  points_.reserve(limits.crowd_points);
  clear();
}

Layer DrawList::add_layer(Rect area, int most_quads) {
  layers_.emplace_back(area).quads.reserve(most_quads);
  return {static_cast<std::int32_t>(layers_.size()) - 1};
}

void DrawList::keep_first_layers(std::size_t count) { layers_.resize(count); }

void DrawList::clear(Colour background) {
  background.alpha = 1;
  background_ = premultiplied(background);
  camera_ = {};
  commands_.clear();
  quads_.clear();
  points_.clear();
  trails_ = nullptr;
  coarse_ = pixel_art();
  overlay_start_ = 0;
}

void DrawList::set_camera(Camera camera) {
  if (coarse_) camera.offset = floored(camera.offset + Vec2{0.5F, 0.5F});
  camera_ = camera;
}

void DrawList::begin_overlay() {
  overlay_start_ = coarse_count();
  coarse_ = false;
}

/// Gives pixel art a whole size and lays its edges along those of the pixels.
void DrawList::snap(Quad& quad) const {
  const Region& region = atlas_.regions()[quad.sprite.index];
  if (!region.crisp || (!coarse_ && quad.sprite == Sprite{})) return;
  const bool plain = quad.across == Vec2{1, 0} && quad.down == Vec2{0, 1};
  Vec2 size = region.bounds.size;
  if (quad.across.y == 0 && quad.down.x == 0) {
    size = floored(Vec2{size.x * quad.across.x, size.y * quad.down.y} + Vec2{0.5F, 0.5F});
    quad.across.x = size.x / region.bounds.size.x;
    quad.down.y = size.y / region.bounds.size.y;
  }
  quad.position = floored(quad.position) + size / 2 - floored(size / 2);
  // Keeps the centres of pixels off the edges of texels, where the back ends would differ.
  if (coarse_ && !plain) quad.position += Vec2{0.057F, 0.031F};
}

Quad DrawList::placed(Sprite sprite, Vec2 at, Vec2 across, Vec2 down, Colour tint,
                      Blend blend) const {
  ensure(static_cast<std::size_t>(sprite.index) < atlas_.regions().size(),
         "sprites are made while loading, and baked before they are drawn");
  const Camera camera = painting_ != nullptr ? Camera{} : camera_;
  Pixel pixel = premultiplied(tint);
  if (blend == Blend::add || atlas_.regions()[sprite.index].light) pixel.alpha = 0;
  return {at * camera.zoom + camera.offset, across * camera.zoom, down * camera.zoom, pixel,
          sprite};
}

Quad DrawList::styled(Sprite sprite, Vec2 at, const Style& style) const {
  const Vec2 turn = (style.rotation == 0 ? Vec2{1, 0} : heading(style.rotation)) * style.scale;
  return placed(sprite, at, turn * style.stretch.x, perpendicular(turn) * style.stretch.y,
                style.tint, style.blend);
}

bool DrawList::push(const Command& command) {
  if (full(commands_)) {
    ++dropped_;
    return false;
  }
  commands_.push_back(command);
  return true;
}

void DrawList::push(const Quad& quad) {
  if (quad.tint == Pixel{}) return;
  std::vector<Quad>& into = painting_ != nullptr ? painting_->quads : quads_;
  if (full(into)) {
    ++dropped_;
    return;
  }
  if (painting_ == nullptr) {
    const bool joins =
        commands_.size() > overlay_start_ && commands_.back().kind == Command::Kind::quads;
    if (!joins && !push(Command{.first = static_cast<int>(quads_.size())})) return;
    ++commands_.back().count;
  }
  into.push_back(quad);
  if (pixel_art()) snap(into.back());
}

void DrawList::sprite(Sprite sprite, Vec2 at, const Style& style) {
  push(styled(sprite, at, style));
}

void DrawList::sprites(Sprite sprite, std::span<const Vec2> places, const Style& style) {
  const Quad model = styled(sprite, {}, style);
  const float zoom = painting_ != nullptr ? 1 : camera_.zoom;
  if (places.size() < smallest_crowd || painting_ != nullptr || pixel_art()) {
    Quad quad = model;
    for (const Vec2 place : places) {
      quad.position = model.position + place * zoom;
      push(quad);
    }
    return;
  }
  const std::size_t count = std::min(places.size(), points_.capacity() - points_.size());
  dropped_ += static_cast<int>(places.size() - count);
  if (push(Command{Command::Kind::crowd, static_cast<int>(points_.size()), static_cast<int>(count),
                   model, zoom})) {
    points_.insert(points_.end(), places.data(), places.data() + count);
  }
}

void DrawList::line(Pen pen, Vec2 from, Vec2 to, Colour tint, float thickness) {
  const Vec2 along = to - from;
  if (along == Vec2{}) return;
  push(placed(pen.strip, mix(from, to, 0.5F), along, perpendicular(normalised(along)) * thickness,
              tint, Blend::normal));
}

void DrawList::outline(Pen pen, const Figure& figure, Vec2 at, const Style& style) {
  const Vec2 turn = heading(style.rotation) * style.scale;
  const auto moved = [&](Vec2 point) {
    return at + rotated({point.x * style.stretch.x, point.y * style.stretch.y}, turn);
  };
  figure.for_each_segment([&](Vec2 from, Vec2 to, const Stroke& stroke) {
    line(pen, moved(from), moved(to), stroke.colour * style.tint, stroke.weight);
  });
}

void DrawList::box(Rect area, Colour colour, Blend blend) {
  if (coarse_) area = {floored(area.corner), floored(area.end()) - floored(area.corner)};
  push(placed({}, area.centre(), {area.size.x, 0}, {0, area.size.y}, colour, blend));
}

void DrawList::text(const Font& font, std::string_view text, Vec2 at, const TextStyle& style) {
  const float step = font.advance() * style.scale * style.spacing;
  const float half_letter = font.advance() * style.scale / 2;
  const float span = step * (static_cast<float>(text.size()) - 1);
  switch (style.align) {
    case Align::left: at.x += half_letter; break;
    case Align::centre: at.x -= span / 2; break;
    case Align::right: at.x -= span + half_letter; break;
  }
  for (const char letter : text) {
    if (const Sprite* glyph = font.glyph(letter)) {
      sprite(*glyph, at, {.scale = style.scale, .tint = style.tint});
    }
    at.x += step;
  }
}

bool DrawList::open_layer(Layer layer, std::uint64_t key) {
  ensure(painting_ == nullptr, "a layer is not drawn inside another");
  ensure(static_cast<std::size_t>(layer.index) < layers_.size(), "a layer comes from add_layer");
  ensure(coarse_ || !pixel_art(), "in pixel art, layers come before the overlay");
  if (!caching_) return true;
  LayerContents& contents = layers_[layer.index];
  if (contents.version > 0 && contents.key == key) return false;
  contents.key = key;
  ++contents.version;
  contents.quads.clear();
  painting_ = &contents;
  return true;
}

void DrawList::close_layer(Layer layer) {
  if (!caching_) return;
  painting_ = nullptr;
  push(Command{.kind = Command::Kind::layer, .first = layer.index, .model = {camera_.offset}});
}

}  // namespace afterglow
