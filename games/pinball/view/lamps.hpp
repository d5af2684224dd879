// The inserts in the playfield, which show what is done and what to shoot next.
#pragma once

#include "afterglow/shell/game.hpp"
#include "games/pinball/rules/queries.hpp"
#include "games/pinball/view/assets.hpp"
#include "games/pinball/view/lettering.hpp"

namespace afterglow::pinball {

class Lamps {
 public:
  Lamps(const Table& table, const Theme& theme, Atlas& atlas);

  /// `seconds` times the blinking. In a light show, waves run up the table through every lamp.
  void draw(const State& state, DrawList& draw, float seconds, bool light_show) const;
  /// Says in a word why each arrow is lit.
  void draw_calls(const State& state, DrawList& draw, const Lettering& letters) const;

 private:
  enum class Shows : std::uint8_t { call, piece, mission, multiplier, lock, save, again, kickback };
  enum class Light : std::uint8_t { off, blinking, on };

  struct Lamp {
    Shows shows = Shows::call;
    int which = 0;
    int piece = 0;
    Vec2 at;
    Colour colour;
    Sprite face;
    Sprite legend;  ///< None on an arrow.
  };

  void add_shot(int index, Atlas& atlas);
  void add_progress(Atlas& atlas);
  Light light_of(const Lamp& lamp, const State& state) const;
  Colour colour_of(Call call) const;

  const Table& table_;
  Colour arrow_;
  Sprite glow_;
  std::vector<Lamp> lamps_;
};

}  // namespace afterglow::pinball
