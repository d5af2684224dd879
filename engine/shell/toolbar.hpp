// What a toy shows in place of a HUD: a button for each action, a count, and the frame rate.
#pragma once

#include <initializer_list>

#include "afterglow/shell/game.hpp"

namespace afterglow {

/// The four sides of a rectangle.
void draw_frame(DrawList& draw, Pen pen, Rect area, Colour tint);

struct ToolSetting {
  bool lit = false;  ///< It is a switch, and is on.
  bool enabled = true;
};

/// How an action's button looks in this frame.
struct Tool {
  Tool(auto action, std::string_view caption, ToolSetting setting = {})
      : action(static_cast<int>(action)), caption(caption), setting(setting) {}

  int action;
  std::string_view caption;
  ToolSetting setting;
};

class Toolbar {
 public:
  /// Of the strip along the bottom of the picture.
  static constexpr float height = 50;
  /// For `About::pause_button`.
  static constexpr Vec2 pause_button{-28, -height / 2};

  /// For `Action::touch`: one of `places` of equal width, which leave room for the pause button.
  static constexpr Rect button(Vec2 picture, int place, int places) {
    const float width = (picture.x - 62) / static_cast<float>(places);
    return {{7 + width * static_cast<float>(place), picture.y - height}, {width, height}};
  }

  /// The first action is the one that acts on the picture, and has no button.
  Toolbar(const About& about, Atlas& atlas);

  /// Lights a button for a moment.
  void flash(int action);
  void draw_buttons(const Frame& frame, std::initializer_list<Tool> tools);
  /// Both figures change twice a second, so that they can be read.
  void draw_count(const Frame& frame, Rect area, int count, std::string_view noun);
  /// Says how to work the first action, which is to `verb`, for the first few seconds.
  void draw_hint(const Frame& frame, Vec2 at, std::string_view verb);

 private:
  void draw_button(const Frame& frame, const Tool& tool) const;

  std::span<const Action> actions_;
  Colour accent_, background_;
  Font small_, medium_, large_;
  Pen pen_;
  int flashed_ = 0;
  float flash_ = 0;
  float age_ = 0;

  int count_ = 0;
  int frame_rate_ = 0;
  int frames_ = 0;  ///< Since those were taken.
  float seconds_ = 0;
};

}  // namespace afterglow
