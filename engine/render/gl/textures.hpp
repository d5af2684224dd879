// The two uses of a texture: pictures, and arrays for the vertex shader to read.
#pragma once

#include <span>

#include "afterglow/render/gl/functions.hpp"

namespace afterglow::gl {

/// The texture unit that each of the shader's samplers reads.
enum class Unit : std::uint8_t { picture, items, regions };

class Texture {
 public:
  Texture(const Functions& gl, unsigned filter);
  Texture(Texture&& other) noexcept;
  ~Texture();

  void bind(Unit unit) const;
  unsigned name() const { return name_; }

  /// Makes it an RGBA picture. Without `pixels`, one that is already this size is left as it is.
  void set_picture(int width, int height, const Pixel* pixels = nullptr);

  /// Makes it an array of 8-byte cells, `row_cells` to a row. It only ever grows.
  void set_array(Unit unit, std::span<const std::byte> bytes);
  static constexpr int row_cells = 2048;

 private:
  const Functions& gl_;
  unsigned name_ = 0;
  int width_ = 0;
  int height_ = 0;
};

}  // namespace afterglow::gl
