#include "afterglow/platform/web/canvas.hpp"

#include <utility>

#include "afterglow/platform/web/browser.hpp"

namespace afterglow::web {

Result<> Canvas::use(Backend backend) {
  gl_.reset();
  cpu_.reset();
  size_ = {};
  rest();
  if (backend == Backend::cpu) cpu_.emplace();
  if (backend != Backend::gl) return {};
  return GlRenderer::create().transform([this](GlRenderer made) { gl_ = std::move(made); });
}

void Canvas::measure(Vec2 stage, float pixel_ratio) {
  const Vec2 pixels = stage * pixel_ratio + Vec2{0.5F, 0.5F};
  pixel_ratio_ = pixel_ratio;
  fit_ = fit_picture(units_, static_cast<int>(pixels.x), static_cast<int>(pixels.y), art_);
  const auto [x, y, width, height] = fit_.viewport;
  browser::place_canvas(x / pixel_ratio, y / pixel_ratio, width / pixel_ratio,
                        height / pixel_ratio);
  render_scale_ = RenderScale{pixel_ratio};
  rest();
}

void Canvas::present(const DrawList& list, double now) {
  if (last_frame_) render_scale_.advance(now - *last_frame_);
  last_frame_ = now;
  const PixelRect frame = fit_.frame(render_scale_.scale());
  if (std::exchange(size_, frame) != frame) browser::size_canvas(frame.width, frame.height);
  if (gl_) gl_->draw(list, {frame.width, frame.height, frame, fit_.scale, art_});
  if (cpu_) browser::put_pixels(cpu_->draw(list, frame.width, frame.height).pixels.data());
}

}  // namespace afterglow::web
