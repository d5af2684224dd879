#pragma once

#include "afterglow/shell/cartridge.hpp"
#include "afterglow/shell/menu_layout.hpp"

namespace afterglow {

/// Draws and sounds the menus, over the game.
class MenuView {
 public:
  enum class Cue : std::uint8_t { move, confirm, back, record };

  MenuView(const About& about, const Studio& studio);

  const Sheet& sheet() const { return sheet_; }
  /// On the sheet.
  Rect pause_button() const { return pause_button_; }

  /// `frame.seconds` is the wall clock's. `quiet` is how long the player has done nothing.
  void draw(const Menu& menu, const Frame& frame, Edition& game, float quiet);
  void sound(Cue cue, Mixer& mixer) const { mixer.play(cues_[cue]); }

 private:
  struct Lettering {
    float size = 12;
    Colour tint = white;
    Align align = Align::centre;
    float room = 1000;  ///< It shrinks to fit this width.
    float spacing = 1;
  };

  void animate(const Menu& menu, const Frame& frame);
  void draw_heading(const Menu& menu, const Frame& frame, Edition& game) const;
  void draw_item(const MenuItem& item, bool selected, float shown) const;
  void draw_cursor(float shown) const;
  void draw_pause_button() const;
  void draw_notice(std::string_view notice) const;
  void rule(Vec2 centre, float width, Colour colour) const;
  void write(std::string_view text, Vec2 at, const Lettering& how) const;

  DrawList& draw_;
  Sheet sheet_;
  Rect pause_button_;
  Colour accent_;
  Colour background_;
  Font small_, medium_, large_;
  Pen pen_;
  Sprite haze_;
  Sprite ramp_;
  PerEnum<Cue, Sound> cues_;
  Screen screen_ = Screen::title;
  float age_ = 0;   ///< Seconds since the screen came up.
  float veil_ = 1;  ///< How far the game is dimmed.
  Rect cursor_;
};

}  // namespace afterglow
