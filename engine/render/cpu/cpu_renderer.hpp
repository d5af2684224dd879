// The back end that needs no GPU.
#pragma once

#include <cstddef>
#include <memory>

#include "afterglow/draw/draw_list.hpp"

namespace afterglow {

/// The order of a pixel's bytes in memory.
enum class PixelOrder : std::uint8_t { rgba, bgra };

/// Someone else's pixels, such as those of a window.
struct PixelBuffer {
  void* pixels = nullptr;  ///< The top left one.
  int width = 0;
  int height = 0;
  std::ptrdiff_t pitch = 0;  ///< Bytes from one row to the next.
  PixelOrder order = PixelOrder::rgba;
};

/// Gives the same picture on every processor and with any number of threads. It serves one draw
/// list, and allocates only when the atlas has been baked anew, a layer has been added, or the
/// frame is larger than before.
class CpuRenderer {
 public:
  /// `threads` includes the caller's. 0 means one for each core, up to eight.
  explicit CpuRenderer(int threads = 0);
  CpuRenderer(CpuRenderer&&) noexcept;
  CpuRenderer& operator=(CpuRenderer&&) noexcept;
  ~CpuRenderer();

  /// The whole list, stretched over an opaque image that lasts until the next call.
  const Image& draw(const DrawList& list, int width, int height);
  /// The same, straight into `target`, which is written and never read.
  void draw(const DrawList& list, const PixelBuffer& target);

  /// How many times a cached layer has been drawn anew.
  int layers_painted() const;

 private:
  class Frame;
  std::unique_ptr<Frame> frame_;
};

}  // namespace afterglow
