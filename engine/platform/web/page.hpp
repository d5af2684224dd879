#pragma once

#include "afterglow/platform/bake_timer.hpp"
#include "afterglow/platform/web/browser_host.hpp"
#include "afterglow/platform/web/canvas.hpp"
#include "afterglow/platform/web/mirror.hpp"
#include "afterglow/shell/shell.hpp"

namespace afterglow::web {

/// A game on a canvas. It knows nothing of the DOM, and so may as well be in a Worker.
class Page {
 public:
  static constexpr int most_sound_frames = 4096;

  explicit Page(const Cartridge& cartridge)
      : cartridge_(cartridge), canvas_(cartridge.about.size, cartridge.about.art) {}

  void describe() const;
  /// Comes before all that follows.
  Result<> open(const ShellOptions& options);

  Result<> use(Backend backend);
  void resize(Vec2 stage, float pixel_ratio);
  void set_hidden(bool hidden);
  /// A pointer is in CSS pixels of the stage.
  void handle(DeviceEvent event);
  /// `now` is in seconds. Says whether there was anything to draw.
  bool frame(double now);
  /// The next frames of sound, interleaved. They last until the next call.
  const float* mix(int frames);
  /// `rules` stand in for those that the replay leaves out.
  Result<> watch(Replay replay, ByteView rules);

  Shell& shell() { return *shell_; }
  const Canvas& canvas() const { return canvas_; }

 private:
  void follow_visibility();

  Cartridge cartridge_;
  BrowserHost host_;
  Canvas canvas_;
  Mirror mirror_;
  BakeTimer bake_timer_;
  std::unique_ptr<Shell> shell_;
  bool hidden_ = false;
  bool unseen_ = true;  ///< At first there is no canvas, which is no reason to pause.
  std::array<float, 2 * most_sound_frames> sound_{};
};

}  // namespace afterglow::web
