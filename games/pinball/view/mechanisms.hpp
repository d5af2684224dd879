// The parts of a table that move or flash.
#pragma once

#include "afterglow/shell/game.hpp"
#include "games/pinball/view/assets.hpp"

namespace afterglow::pinball {

class Mechanisms {
 public:
  Mechanisms(const Table& table, const Theme& theme, Atlas& atlas);

  void react(const Event& event);
  void reset() { flashes_.clear(); }
  /// Those that a ball rolls beside.
  void draw_low(const State& state, const Frame& frame);
  /// Those that it rolls under.
  void draw_high(const State& state, DrawList& draw) const;

 private:
  /// A flipper is painted afresh at each of these angles, as a turned sprite would be ragged.
  static constexpr int flipper_poses = 13;

  struct Flash {
    Happening cause;
    int subject = 0;
    int piece = 0;
    float strength = 1;
  };

  float flash_of(Happening cause, int subject, int piece) const;
  void draw_targets(const State& state, int shot, DrawList& draw) const;
  void draw_flippers(const State& state, const Frame& frame) const;
  void draw_plunger(const State& state, DrawList& draw) const;
  void draw_spinner(const Shot& shot, float turn, DrawList& draw) const;

  const Table& table_;
  const Theme& theme_;
  Sprite glow_, bumper_;
  std::vector<std::array<Sprite, flipper_poses>> flippers_;
  std::vector<Sprite> targets_;  ///< By shot: all of a bank's are alike.
  std::vector<Sprite> slings_;   ///< The rubber, thrown out.
  List<Flash, 32> flashes_;
};

}  // namespace afterglow::pinball
