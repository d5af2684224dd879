// The picture that trails keep. A frame fades it from one texture into another, and adds the dots.
#pragma once

#include <array>

#include "afterglow/draw/trails.hpp"
#include "afterglow/render/gl/textures.hpp"

namespace afterglow::gl {

class TrailPictures {
 public:
  explicit TrailPictures(const Functions& gl);
  ~TrailPictures();

  /// Draws through the framebuffer that is bound, and leaves another program in use. Returns how
  /// many draw calls it made.
  int advance(const Trails& trails, PixelRect size, Vec2 scale);
  const Texture& latest() const { return pictures_[latest_]; }

 private:
  const Functions& gl_;
  unsigned program_;
  int projection_uniform_, fade_uniform_;
  std::array<Texture, 2> pictures_;
  Texture dots_;
  int latest_ = 0;
  int frame_ = 0;
  PixelRect size_;
};

}  // namespace afterglow::gl
