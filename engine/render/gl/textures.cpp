#include "afterglow/render/gl/textures.hpp"

#include <bit>
#include <utility>

namespace afterglow::gl {

Texture::Texture(const Functions& gl, unsigned filter) : gl_(gl) {
  gl.GenTextures(1, &name_);
  bind(Unit::picture);
  for (const unsigned name : {magnify_filter, minify_filter}) {
    gl.TexParameteri(texture_2d, name, filter);
  }
  for (const unsigned name : {wrap_across, wrap_down}) {
    gl.TexParameteri(texture_2d, name, clamp_to_edge);
  }
}

Texture::Texture(Texture&& other) noexcept
    : gl_(other.gl_),
      name_(std::exchange(other.name_, 0)),
      width_(other.width_),
      height_(other.height_) {}

Texture::~Texture() {
  if (name_ != 0) gl_.DeleteTextures(1, &name_);
}

void Texture::bind(Unit unit) const {
  gl_.ActiveTexture(first_texture_unit + std::to_underlying(unit));
  gl_.BindTexture(texture_2d, name_);
}

void Texture::set_picture(int width, int height, const Pixel* pixels) {
  if (pixels == nullptr && width == width_ && height == height_) return;
  width_ = width;
  height_ = height;
  bind(Unit::picture);
  gl_.TexImage2D(texture_2d, 0, rgba8, width, height, 0, rgba, unsigned_byte, pixels);
}

void Texture::set_array(Unit unit, std::span<const std::byte> bytes) {
  constexpr int cell_bytes = 8;
  const int cells = static_cast<int>(bytes.size() / cell_bytes);
  const int rows = cells / row_cells;
  bind(unit);
  if (rows >= height_) {
    height_ = static_cast<int>(std::bit_ceil(rows + 1U));
    gl_.TexImage2D(texture_2d, 0, rg32ui, row_cells, height_, 0, rg_integer, unsigned_int, nullptr);
  }
  const auto upload = [&](int row, int width, int height) {
    if (width == 0 || height == 0) return;
    gl_.TexSubImage2D(texture_2d, 0, 0, row, width, height, rg_integer, unsigned_int,
                      &bytes[static_cast<std::size_t>(row) * row_cells * cell_bytes]);
  };
  upload(0, row_cells, rows);
  upload(rows, cells % row_cells, 1);
}

}  // namespace afterglow::gl
