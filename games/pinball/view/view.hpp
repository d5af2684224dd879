#pragma once

#include "games/pinball/view/display.hpp"
#include "games/pinball/view/lamps.hpp"
#include "games/pinball/view/mechanisms.hpp"
#include "games/pinball/view/ramps.hpp"

namespace afterglow::pinball {

class View {
 public:
  View(const Rules& rules, const Assets& assets, Studio& studio);

  void react(const Event& event, const State& state, Stage stage);
  Music music(const State& state) const;
  void draw(const State& state, const Frame& frame);
  void draw_logo(const Frame& frame, Vec2 centre) const { frame.draw.sprite(logo_, centre); }
  void reset();

 private:
  /// One table, dressed.
  struct Machine {
    const Table& table;
    const Theme& theme;
    Sprite floor;
    Ramps ramps;
    Lamps lamps;
    Mechanisms mechanisms;
    Music song;
  };

  void draw_balls(const State& state, const Frame& frame, bool above_ramps) const;
  void draw_hints(const Table& table, const Frame& frame) const;

  std::vector<Machine> machines_;
  Display display_;
  PerEnum<Happening, Sound> sounds_;
  Lettering letters_;
  Sprite ball_, logo_;
  float seconds_ = 0;
  float light_show_until_ = 0;
};

}  // namespace afterglow::pinball
