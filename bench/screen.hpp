#pragma once

#include <memory>

#include "afterglow/render/cpu/cpu_renderer.hpp"
#include "afterglow/render/gl/gl_renderer.hpp"
#include "bench/scene.hpp"

namespace afterglow::bench {

/// Where a scene's frames go: to the CPU back end, and in a browser on to a canvas; or, with
/// `--submit`, to the GL back end.
class Screen {
 public:
  Screen(const Options& options, int width, int height);
  ~Screen();

  /// Returns when the frame is finished, or with `--submit` when the driver has it.
  void show(const DrawList& list);
  /// Of the last frame that the CPU drew, from 0 to 255.
  double mean_red() const;

 private:
  int width_;
  int height_;
  CpuRenderer cpu_;
  const Image* image_ = nullptr;
  std::unique_ptr<GlRenderer> gl_;
};

}  // namespace afterglow::bench
