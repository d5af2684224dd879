#pragma once

#include "afterglow/shell/cartridge.hpp"
#include "afterglow/shell/menu_layout.hpp"

namespace afterglow {

/// Draws the inspector over the game.
class Panel final : Inspection {
 public:
  /// In seconds.
  struct FrameTime {
    float interval = 0;  ///< Since the frame before.
    float work = 0;      ///< Ticking and filling the draw list.
  };

  struct Reading {
    int position = 0;
    int length = 0;
    bool held = false;
    bool shapes = false;
  };

  Panel(const About& about, const Studio& studio);

  void note(FrameTime time);
  void draw(const Edition& game, const Reading& reading);
  void draw_error(std::string_view error);

  /// Whether a point of the picture is on the bar that stands for the run.
  bool on_bar(Vec2 point) const;
  /// How far along the bar it is, from 0 to 1.
  float along_bar(Vec2 point) const;

 private:
  void pool(const PoolUse& use) override { pools_.push(use); }
  void line(Vec2 from, Vec2 to) override;

  void draw_graph(Vec2 corner);
  void draw_pools(Vec2 corner);
  void draw_bar(const Reading& reading);
  void write(std::string_view text, Vec2 at, const TextStyle& style = {});

  DrawList& draw_;
  Sheet sheet_;  ///< All that the panel draws but hit shapes is placed on this.
  Rect bar_;
  Font font_;
  std::array<FrameTime, 120> times_{};  ///< The oldest first.
  List<PoolUse, 16> pools_;
  bool shapes_ = false;
};

}  // namespace afterglow
