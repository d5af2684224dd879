#pragma once

#include "afterglow/core/reflect.hpp"
#include "games/sandbox/about.hpp"
#include "games/sandbox/balls_view.hpp"

namespace afterglow::sandbox {

enum class Cue : std::uint8_t { knock, rustle, deal, on, off, toss };

struct Assets {
  Within<float, 0.0F, 0.99F> trail = 0;  ///< The share of the picture that is kept every 1/60 s.
  std::vector<Range> hues;               ///< For each preset, in degrees.
  PerEnum<Cue, SoundEffect> sounds;

  Result<> validate() const { return require(!hues.empty(), "needs one range of hues or more"); }
};

class View {
 public:
  View(const Rules& rules, const Assets& assets, Studio& studio);

  void react(const Event& event, const State& state, Stage stage);
  void draw(const State& state, const Frame& frame);
  void reset() { balls_.clear(); }

 private:
  Range hues_of(const State& state) const;
  void answer(Button button, const State& state, Stage stage);
  void knock(const Event& event, const State& state, Stage stage) const;
  void draw_box(DrawList& draw) const;
  void draw_ring(const State& state, const Frame& frame);
  void draw_controls(const State& state, const Frame& frame);

  const Rules& rules_;
  const Assets& assets_;
  BallsView balls_;
  Toolbar toolbar_;
  Sprite haze_;
  Pen pen_, ring_pen_;
  PerEnum<Cue, Sound> sounds_;
  float ring_turn_ = 0;
  float ring_shown_ = 0;
};

}  // namespace afterglow::sandbox
